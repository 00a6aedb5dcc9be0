// A plain file server for an exported game. Each has its own origin, and so its own storage.
import {readFile} from 'node:fs/promises';
import {createServer} from 'node:http';
import {join} from 'node:path';

// Runs in the page before its own scripts, and notes what a test cannot see through WebDriver.
function watch() {
  const errors = window.errors = [];
  console.error = (...words) => errors.push(words.join(' '));
  addEventListener('error', ({message}) => errors.push(message));
  addEventListener('unhandledrejection', ({reason}) => errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = function() {
    window.downloaded = fetch(this.href).then(response => response.text());
  };
  HTMLInputElement.prototype.click = () => window.askedForFile = true;
  Object.defineProperty(navigator, 'storage', {value: {persist: async () => window.askedToPersist = true}});

  // Browsers other than Chromium cannot be given a quota, so theirs is imitated.
  const {put} = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function(...given) {
    if (document.cookie.includes(`full${location.port}=true`)) throw new DOMException('no room', 'QuotaExceededError');
    return put.apply(this, given);
  };
}

// `prepare` runs in the game's page too. The site's `folder` can be changed, as by an update, and
// its `pages` are served in place of files: null for one that is missing.
export async function serve(folder, prepare = () => {}) {
  const site = {folder, pages: {'/blank.html': '<link rel="icon" href="data:,">'}};
  const types = {html: 'text/html', svg: 'image/svg+xml', js: 'text/javascript'};
  const server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname);
    let body = path in site.pages ? site.pages[path] : await readFile(join(site.folder, path)).catch(() => null);
    if (path === '/index.html')
      body = String(body).replace('<title>', () => `<script>(${watch})(); (${prepare})();</script><title>`);
    // It sends no header that a game could rely on, but for the types that a browser will not guess.
    response.writeHead(body ? 200 : 404, {'content-type': types[path.split('.').pop()] ?? 'text/plain'});
    response.end(body);
  });
  await new Promise(listening => server.listen(0, '127.0.0.1', listening).unref());
  server.on('connection', socket => socket.unref());
  site.origin = `http://127.0.0.1:${server.address().port}`;
  return site;
}
