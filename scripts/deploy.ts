// Commits the site to the gh-pages branch of a remote. The working tree, the index and the local
// branches are left as they are, and nothing is forced.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';

const BRANCH = 'refs/heads/gh-pages';
/**
 * What outlives the site that brought it. GitHub keeps a site's own domain in CNAME, and a page that
 * is open, or has auto.js in its cache, still asks for that release's chunks.
 */
const KEPT = ['CNAME', 'v1/chunks'];
const USAGE = `Usage: npm run deploy -- REMOTE [--from FOLDER]

  REMOTE   A remote's name, such as origin, or its address.
  --from   A site that is already built. Without this, site/ is built first.`;

const scratch = mkdtempSync(join(tmpdir(), 'deploy-'));
try {
  const { values, positionals } = parseArgs({
    options: { from: { type: 'string' } },
    allowPositionals: true,
  });
  if (positionals.length !== 1) throw new Error(USAGE);
  const [remote] = positionals;
  // Asked first, so that a wrong remote is known before the long build.
  const tip = fetchTip(remote);
  console.log(publish(resolve(values.from ?? (await builtSite())), remote, tip));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

async function builtSite(): Promise<string> {
  const { SITE, writeSite } = await import('./build/site-folder.js');
  await writeSite(SITE);
  return SITE;
}

function fetchTip(remote: string): string | undefined {
  const [tip] = git('ls-remote', remote, BRANCH).split(/\s/);
  if (!tip) return undefined;
  git('fetch', '--quiet', remote, BRANCH);
  return tip;
}

function publish(folder: string, remote: string, tip: string | undefined): string {
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} has no index.html.`);
  const repository = git('rev-parse', '--absolute-git-dir');
  git('-C', folder, '--git-dir', repository, '--work-tree', '.', 'add', '--all', '--force');

  for (const entry of tip ? git('ls-tree', '-r', '--full-tree', tip, ...KEPT).split('\n') : []) {
    const [mode, , blob, path] = entry.split(/\s/);
    if (!path || existsSync(join(folder, path))) continue;
    git('update-index', '--add', '--cacheinfo', `${mode},${blob},${path}`);
  }

  const tree = git('write-tree');
  if (tip && tree === git('rev-parse', `${tip}^{tree}`)) return 'gh-pages is up to date.';
  const message = `Publish the site of ${git('rev-parse', '--short', 'HEAD')}`;
  const commit = git('commit-tree', tree, ...(tip ? ['-p', tip] : []), '-m', message);
  git('push', '--quiet', remote, `${commit}:${BRANCH}`);
  return `gh-pages of ${remote} is now at ${commit.slice(0, 7)}.`;
}

/** Runs git with an index of our own. */
function git(...words: string[]): string {
  const env = { ...process.env, GIT_INDEX_FILE: join(scratch, 'index') };
  const { status, stdout, stderr, error } = spawnSync('git', words, { env, encoding: 'utf8' });
  if (status !== 0) throw new Error(`git ${words.join(' ')} failed.\n${error ?? stderr}`.trim());
  return stdout.trim();
}
