/** Serving and copying the static site, which is built beside this script. */
import { cp, readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { messageOf, misuse, shown } from '../text/error.ts';

const SITE = fileURLToPath(new URL('../site', import.meta.url));
const USUAL_PORT = 8080;
const TYPES: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export async function copySite(folder: string): Promise<void> {
  await cp(SITE, folder, { recursive: true }).catch((error) =>
    misuse(`Cannot write the site to ${shown(folder)}: ${messageOf(error)}`),
  );
}

/** Listens on loopback alone, and gives the address. With no port, takes any if the usual one is busy. */
export async function serveSite(port: number | undefined): Promise<string> {
  const names = (await readdir(SITE, { recursive: true })).map((name) => name.replaceAll(sep, '/'));
  const server = createServer(async (request, response) => {
    const name = request.url?.split('?')[0]?.slice(1) || 'index.html';
    const body = names.includes(name) && (await readFile(join(SITE, name)).catch(() => undefined));
    response.writeHead(body ? 200 : 404, {
      'content-type': `${(body && TYPES[extname(name)]) || 'text/plain'}; charset=utf-8`,
      'cache-control': 'no-cache',
    });
    response.end(body || 'Not found\n');
  });
  const listen = (on: number): Promise<void> =>
    new Promise((resolve, reject) => server.once('error', reject).listen(on, '127.0.0.1', resolve));
  await listen(port ?? USUAL_PORT).catch((error) =>
    port === undefined ? listen(0) : misuse(`Cannot listen on port ${port}: ${messageOf(error)}`),
  );
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}
