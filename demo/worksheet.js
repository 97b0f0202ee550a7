// Each field of the form is an attribute of the worksheet, and a part of the page's address.
const form = document.querySelector('.choices');
const worksheet = document.querySelector('zebra-worksheet');

function apply() {
  for (const [name, value] of new FormData(form)) worksheet.setAttribute(name, value);
}

for (const [name, value] of new URLSearchParams(location.hash.slice(1))) {
  const field = form.elements.namedItem(name);
  if (field) field.value = value;
}
apply();

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', () => {
  apply();
  history.replaceState(null, '', `#${new URLSearchParams(new FormData(form))}`);
});
