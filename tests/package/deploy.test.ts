import assert from 'node:assert/strict';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, it } from 'node:test';
import { ROOT } from '../../scripts/standalone.js';
import { run, scratchFolder } from './shell.js';

describe('npm run deploy', () => {
  let folder: string;
  let project: string;

  const write = (file: string, text: string) => {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
  };
  const tsx = join(ROOT, 'node_modules/tsx/dist/cli.mjs');
  const deploy = (words: string) =>
    run(project, `node "${tsx}" "${join(ROOT, 'scripts/deploy.ts')}" ${words}`);
  const onRemote = (words: string) => run(join(folder, 'remote.git'), `git ${words}`);
  const published = () => onRemote('ls-tree -r --name-only gh-pages').split('\n');

  beforeEach(() => {
    folder = scratchFolder();
    project = join(folder, 'a project');
    write('.gitignore', 'site/\n');
    write('site/index.html', 'first');
    write('site/.nojekyll', '');
    write('site/storybook/old.js', '');
    run(folder, 'git init --quiet --bare remote.git');
    run(project, 'git init --quiet && git add . && git commit --quiet -m Start');
    run(project, 'git remote add pages ../remote.git');
  });
  afterEach(() => rmSync(folder, { recursive: true, force: true }));

  it('pushes the site, and leaves unfinished work as it was', () => {
    write('staged.txt', 'staged');
    run(project, 'git add staged.txt');
    write('staged.txt', 'changed again');
    const state = () =>
      ['status --short --branch', 'branch', 'diff', 'rev-parse HEAD'].map((words) =>
        run(project, `git ${words}`),
      );
    const before = state();
    deploy('pages --from site');
    assert.deepEqual(published(), ['.nojekyll', 'index.html', 'storybook/old.js']);
    assert.deepEqual(state(), before);
    assert.equal(readFileSync(join(project, 'site/index.html'), 'utf8'), 'first');
  });

  it('adds to the history, drops old files, and keeps the domain and old chunks', () => {
    write('site/CNAME', 'puzzles.example');
    write('site/v1/chunks/old.js', '');
    deploy('../remote.git --from site');
    rmSync(join(project, 'site'), { recursive: true });
    write('site/index.html', 'second');
    deploy('pages --from site');
    assert.deepEqual(published(), ['CNAME', 'index.html', 'v1/chunks/old.js']);
    assert.equal(onRemote('show gh-pages:index.html'), 'second');
    assert.match(deploy('pages --from site'), /up to date/);
    assert.equal(onRemote('rev-list --count gh-pages'), '2');
  });

  it('pushes nothing without a remote, or without a site', () => {
    assert.throws(() => deploy('--from site'), /Usage/);
    assert.throws(() => deploy('../missing.git --from site'), /missing\.git/);
    assert.throws(() => deploy('pages --from elsewhere'), /has no index\.html/);
    assert.equal(onRemote('branch'), '');
  });
});
