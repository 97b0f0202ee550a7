import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer, { type Browser, type LaunchOptions } from 'puppeteer-core';

export type BrowserName = 'chrome' | 'firefox';

const PROGRAMS: Record<BrowserName, string[]> = {
  chrome: ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'],
  firefox: ['firefox-esr', 'firefox'],
};

const APPLICATIONS: Record<BrowserName, string[]> = {
  chrome: [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  ],
  firefox: [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ],
};

const isRoot = process.getuid?.() === 0;

export function findBrowser(name: BrowserName): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = PROGRAMS[name].flatMap((program) => folders.map((at) => join(at, program)));
  const named = process.env[`${name.toUpperCase()}_PATH`];
  return [named, ...onPath, ...APPLICATIONS[name]].find((path) => path && existsSync(path));
}

/** The browser to test in. As root on Debian, a missing Chromium is installed. */
export function ensureBrowser(): BrowserName {
  if (process.env.BROWSER === 'firefox') return 'firefox';
  if (findBrowser('chrome')) return 'chrome';
  if (isRoot && existsSync('/usr/bin/apt-get')) {
    const options = {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    } as const;
    execFileSync('apt-get', ['update'], options);
    execFileSync('apt-get', ['install', '-y', '--no-install-recommends', 'chromium'], options);
    return 'chrome';
  }
  throw new Error(
    'No browser found. Install Chromium or Chrome (on Debian: sudo apt-get install chromium), ' +
      'or set CHROME_PATH to one.',
  );
}

export function launchOptions(name: BrowserName = ensureBrowser()): LaunchOptions {
  const executablePath = findBrowser(name);
  if (!executablePath) throw new Error(`No ${name} found. Set ${name.toUpperCase()}_PATH to it.`);
  if (name === 'firefox') return { browser: name, executablePath };
  const quiet = ['background-networking', 'component-update', 'sync', 'quic'];
  const args = [...quiet.map((feature) => `--disable-${feature}`), '--no-first-run'];
  // Each new window would load the address bar's own pages and start a spare process, which
  // triples the work of a test.
  args.push(
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  );
  return { executablePath, args: isRoot ? [...args, '--no-sandbox'] : args };
}

export function launch(name?: BrowserName): Promise<Browser> {
  return puppeteer.launch(launchOptions(name));
}
