import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const AUTHOR = { NAME: 'Test', EMAIL: 'test@example.invalid' };

/** Without what `npm run` says about the checkout, and with someone for git to name. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(package|lifecycle|config_local_prefix)|NODE_TEST|GIT_(DIR|INDEX))/.test(name),
    ),
  ),
  GIT_AUTHOR_NAME: AUTHOR.NAME,
  GIT_AUTHOR_EMAIL: AUTHOR.EMAIL,
  GIT_COMMITTER_NAME: AUTHOR.NAME,
  GIT_COMMITTER_EMAIL: AUTHOR.EMAIL,
};

export function scratchFolder() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'stripes-')));
}

/** What a command prints. If it fails, the error has all of that. */
export function run(cwd: string, command: string) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    env,
    shell: true,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${command} failed:\n${stdout}\n${stderr}`);
  return stdout.trim();
}
