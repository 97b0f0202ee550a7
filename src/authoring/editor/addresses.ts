// Where a published puzzle finds its scripts.

/** The name of the script for a language that the player does not have. */
export function languageScripts(lang = ''): string[] {
  const base = /^(de|es|pt)\b/i.exec(lang)?.[1].toLowerCase();
  return base ? [`lang-${base}`] : [];
}

/** The address of a file that stands beside the game's script. */
export function beside(scriptUrl: string, file: string): string {
  return scriptUrl.replace(/[^/]*$/, file);
}

const LOCAL_HOST =
  /^(?:[^.]+|.*\.(?:localhost|local|test|internal|lan)|(?:0|10|127|169\.254|192\.168|172\.(?:1[6-9]|2\d|3[01]))\.[\d.]+)$/;

/** Whether an address is of no use to a reader outside this computer or its network. */
export function isLocal(url: string): boolean {
  return !/^https?:/.test(url) || !URL.canParse(url) || LOCAL_HOST.test(new URL(url).hostname);
}
