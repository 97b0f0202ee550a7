// A real WordPress in a scratch folder, with its own database, that reaches no other host.
import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { writeFiles } from '../../scripts/build/files.js';
import { serve } from '../../scripts/serve.js';
import { until } from '../embedding/host.js';
import { run as shell, scratchFolder } from '../package/shell.js';

/** Where Debian's package is, unless another copy is named. */
const SOURCE = process.env.WORDPRESS ?? '/usr/share/wordpress';

/** 6.6 has the block editor in a frame. It comes from the WordPress project's package on npm. */
export const IS_FRAMED = SOURCE === 'framed';
const BUILDS = '@wp-playground/wordpress-builds@0.9.19';

export const PASSWORD = 'only-for-this-test';

const QUIET = `<?php
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_http_request', fn() => new WP_Error('offline', 'This site makes no requests.'));
add_filter('pre_option_show_avatars', '__return_zero');
foreach (['emoji_url', 'emoji_svg_url'] as $hook) add_filter($hook, fn() => includes_url('images/blank.gif?'));
// An asset host: this same server under another origin, so without a CORS header.
if (isset($_GET['asset-host'])) foreach (['plugins_url', 'script_loader_src'] as $hook) add_filter($hook, fn($url) => str_replace('127.0.0.1', 'localhost', $url));
add_action('admin_init', function () {
  foreach (['_maybe_update_core', '_maybe_update_plugins', '_maybe_update_themes'] as $check) remove_action('admin_init', $check);
}, 0);`;

export interface WordPress {
  readonly url: string;
  /** Runs PHP inside the site, and gives back what it returns. `$input` is `input`. */
  run<Result>(code: string, input?: unknown): Result;
  /** PHP's warnings that come from a plugin. */
  complaints(): string[];
  stop(): Promise<void>;
}

export async function startWordPress(): Promise<WordPress> {
  if (!IS_FRAMED && !existsSync(SOURCE))
    throw new Error(`No WordPress in ${SOURCE}. .ci/run installs one.`);
  const folder = scratchFolder();
  const [root, data, socket, log] = ['www', 'data', 'db.sock', 'php.log'].map((name) =>
    join(folder, name),
  );
  const url = await freeAddress();
  if (IS_FRAMED) unpackFramed(folder, root);
  else execFileSync('cp', ['-RL', SOURCE, root]);
  mkdirSync(join(root, 'wp-content/mu-plugins'));
  writeFileSync(join(root, 'wp-content/mu-plugins/quiet.php'), QUIET);
  cpSync(new URL('classic-theme', import.meta.url), join(root, 'wp-content/themes/classic'), {
    recursive: true,
  });
  writeFileSync(log, '');
  writeFileSync(join(root, 'wp-config.php'), configOf(url, socket, log));

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--auth-root-authentication-method=normal'], {
    stdio: 'pipe',
  });
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const start = (program: string, ...words: string[]) =>
    spawn(program, words, { env, stdio: 'ignore' });
  const servers = [
    start('mariadbd', ...database, `--socket=${socket}`, '--skip-networking'),
    start('php', '-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', root),
  ];

  function run<Result>(code: string, input?: unknown, prelude = ''): Result {
    const script = `${prelude} $_SERVER['HTTP_HOST'] = '${new URL(url).host}';
      require '${root}/wp-load.php';
      $input = json_decode(file_get_contents('php://stdin'), true);
      echo json_encode((function () use ($input) { ${code} })());`;
    const options = { input: JSON.stringify(input ?? null), encoding: 'utf8' } as const;
    return JSON.parse(execFileSync('php', ['-r', script], options));
  }

  async function stop() {
    await Promise.all(servers.map(ended));
    rmSync(folder, { recursive: true, force: true });
  }

  try {
    await until(async () => existsSync(socket), 'the database');
    run(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install('A blog', 'admin', 'admin@example.invalid', false, '', $input);
      update_option('permalink_structure', '');
      wp_insert_user(['user_login' => 'author', 'user_pass' => $input, 'role' => 'author']);`,
      PASSWORD,
      `define('WP_INSTALLING', true);`,
    );
  } catch (error) {
    await stop();
    throw error;
  }
  const complaints = () =>
    readFileSync(log, 'utf8')
      .split('\n')
      .filter((line) => /plugins\/stripes|Fatal|incorrectly/.test(line));
  return { url, run, complaints, stop };
}

/** The package keeps a release's PHP in a zip, and the files for the browser beside it. */
function unpackFramed(folder: string, root: string) {
  const [zip, assets] = ['package/src/wordpress/wp-beta.zip', 'package/public/wp-beta'];
  const packed = shell(folder, `npm pack --silent --prefer-offline ${BUILDS}`);
  shell(folder, `tar xzf ${packed} ${zip} ${assets} && mv ${assets} ${root}`);
  const files = Object.entries(unzipSync(readFileSync(join(folder, zip))));
  writeFiles(root, new Map(files.filter(([path]) => !path.endsWith('/'))));
}

function configOf(url: string, socket: string, log: string) {
  const constants = {
    DB_NAME: 'test',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    WP_HTTP_BLOCK_EXTERNAL: true,
    DISABLE_WP_CRON: true,
    AUTOMATIC_UPDATER_DISABLED: true,
    FS_METHOD: 'direct',
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: log,
  };
  const lines = Object.entries(constants).map(
    ([name, value]) => `define('${name}', ${JSON.stringify(value)});`,
  );
  return `<?php\n${lines.join('\n')}\n$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n`;
}

async function freeAddress() {
  const probe = await serve('.');
  probe.close();
  return probe.url;
}

function ended(server: ChildProcess) {
  return new Promise((resolve) =>
    server.once('exit', resolve).kill() ? undefined : resolve(null),
  );
}
