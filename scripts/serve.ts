import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, normalize } from 'node:path';

export interface Page {
  readonly body: string | Uint8Array;
  readonly headers?: Record<string, string>;
}

export interface Site {
  /** Without a final slash. */
  readonly url: string;
  /** Pages by path, which are served before the folder's files. */
  readonly pages: Map<string, Page>;
  close(): void;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.zip': 'application/zip',
};

export function contentTypeOf(path: string): string {
  return TYPES[extname(path)] ?? 'text/plain';
}

/** Serves a folder on a free local port, for tests, benchmarks and screenshots. */
export async function serve(folder: string, headers: Page['headers'] = {}): Promise<Site> {
  const pages = new Map<string, Page>([['/favicon.ico', { body: '' }]]);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://localhost');
    const path = pathname.replace(/\/$/, '/index.html');
    try {
      const page = pages.get(path) ?? {
        body: await readFile(join(folder, normalize(decodeURIComponent(path)))),
      };
      const all = { 'content-type': contentTypeOf(path), ...headers, ...page.headers };
      response.writeHead(200, all).end(page.body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pages,
    close: () => server.close().closeAllConnections(),
  };
}
