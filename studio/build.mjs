// Puts the studio's site together, from the page and from the engine that `./dev studio` has built.
import {build} from 'esbuild';
import {zipSync} from 'fflate';
import {cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {dirname, join, relative, resolve} from 'node:path';
import {fileURLToPath} from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const checkout = dirname(here);
const engine = process.env.GRIDSTEP_ENGINE ?? join(checkout, 'build-web/ports');
const runtime = process.env.GRIDSTEP_ENGINE ? join(engine, 'runtime') : join(checkout, 'build/runtimes/web');
const site = resolve(process.argv[2] ?? join(checkout, 'build/runtimes/studio'));

const filesIn = folder => readdirSync(folder, {recursive: true, withFileTypes: true})
  .filter(entry => entry.isFile()).map(entry => join(entry.parentPath, entry.name)).sort();

rmSync(site, {recursive: true, force: true});
mkdirSync(site, {recursive: true});
cpSync(join(here, 'public'), site, {recursive: true});
cpSync(join(checkout, 'ui/sprites/logo.svg'), join(site, 'logo.svg'));
for (const file of ['studio.js', 'studio.wasm']) cpSync(join(engine, file), join(site, file));

// A web game is exported from the runtime, whose fonts the board draws with too.
cpSync(runtime, join(site, 'runtime'), {recursive: true});
cpSync(join(runtime, 'version'), join(site, 'version'));
writeFileSync(join(site, 'runtime/files.json'), JSON.stringify(filesIn(runtime).map(file => relative(runtime, file))));

const data = [...filesIn(join(checkout, 'scenarios')), ...filesIn(join(checkout, 'ui')), join(checkout, 'docs/cookbook.md')];
writeFileSync(join(site, 'data.zip'),
  zipSync(Object.fromEntries(data.map(file => [relative(checkout, file), readFileSync(file)])), {mtime: '2000-01-01'}));

const entries = {main: 'src/main.tsx', worker: 'src/engine/worker.ts', frame: 'src/board/frame.ts', picture_worker: 'src/board/picture_worker.ts'};
const {metafile} = await build({
  absWorkingDir: here,
  entryPoints: Object.fromEntries(Object.entries(entries).filter(([, file]) => existsSync(join(here, file)))),
  outdir: site,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  minify: true,
  keepNames: true,
  metafile: true,
  logLevel: 'warning',
});

const packages = new Set(Object.keys(metafile.inputs).map(file => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]).filter(Boolean));
writeFileSync(join(site, 'licences.txt'), [...packages].sort().flatMap(folder =>
  readdirSync(resolve(here, folder)).filter(name => /^licen[cs]e/i.test(name)).map(name =>
    `${folder.replace(/.*node_modules\//, '')}\n\n${readFileSync(resolve(here, folder, name), 'utf8')}`)).join('\n\n'));
