// Puts this site's own address into the code samples, so that they work as they are copied.
{
  const STAND_IN = 'https://your-site.example/';
  const home = new URL('.', document.currentScript.src);
  const isLocal =
    home.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(home.hostname);

  for (const warning of document.querySelectorAll('.if-local')) warning.hidden = !isLocal;
  for (const code of isLocal ? [] : document.querySelectorAll('code')) {
    code.textContent = code.textContent.replaceAll(STAND_IN, home.href);
  }
}
