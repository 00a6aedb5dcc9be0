import {LSPClient, Workspace, hoverTooltips, serverCompletion, type WorkspaceFile} from '@codemirror/lsp-client';
import {Text, type ChangeSet} from '@codemirror/state';
import type {EditorView} from '@codemirror/view';
import DOMPurify from 'dompurify';
import type {Changes, Path, TextEdit} from '../engine/protocol';
import {linesOf} from '../project/splices';
import type {Session} from '../session';
import {pathOf, positionIn, uriOf} from './positions';

export function editsOf(changes: ChangeSet, before: Text): TextEdit[] {
  const edits: TextEdit[] = [];
  changes.iterChanges((from, to, _start, _end, inserted) =>
    edits.push({range: {start: positionIn(before, from), end: positionIn(before, to)}, newText: inserted.toString()}));
  return edits;
}

/** A project's text or a shipped one; undefined if there is none, or it is not text. */
export async function readText(session: Session, path: Path): Promise<Text | undefined> {
  const text = path.startsWith('/') ? new TextDecoder().decode(await session.service.read(path)) : session.project.files.peek().get(path)?.text;
  return text === undefined ? undefined : Text.of(linesOf(text));
}

/** The service is given every change to the project as it is made, so this has nothing to send it. */
class ProjectWorkspace extends Workspace {
  files: WorkspaceFile[] = [];

  constructor(client: LSPClient, readonly session: Session, readonly show: (path: Path) => Promise<EditorView | null>) { super(client); }

  syncFiles() {
    const shipped = this.files.filter(({uri}) => pathOf(uri).startsWith('/'));
    const own = this.session.files.peek().flatMap(({file}) => {
      const text = this.session.project.files.peek().get(file)?.text;
      return text === undefined ? [] : [fileOf(file, Text.of(linesOf(text)))];
    });
    this.files = [...own, ...shipped];
    return [];
  }

  override async requestFile(uri: string): Promise<WorkspaceFile | null> {
    const text = this.getFile(uri) ? undefined : await readText(this.session, pathOf(uri));
    if (text && !this.getFile(uri)) this.files.push(fileOf(pathOf(uri), text));
    return this.getFile(uri);
  }

  override displayFile(uri: string): Promise<EditorView | null> { return this.show(pathOf(uri)); }

  override connected(): void {}
  openFile(): void {}
  closeFile(): void {}
}

const fileOf = (path: Path, doc: Text): WorkspaceFile => ({uri: uriOf(path), languageId: 'xml', version: 0, doc, getView: () => null});

/** The library would make a rename file by file, in whatever text each had by then. This makes all of it as one step, or none. */
class ProjectClient extends LSPClient {
  override async request<Params, Result>(method: string, params: Params): Promise<Result> {
    if (method !== 'textDocument/rename') return super.request(method, params);
    const {project} = (this.workspace as ProjectWorkspace).session, basis = project.files.peek();
    const {changes} = await super.request<Params, {changes: Changes}>(method, params);
    project.changeFrom(basis, Object.fromEntries(Object.entries(changes).map(([uri, edits]) => [pathOf(uri), edits])), {label: 'Rename'});
    return null as Result;
  }
}

export function connect(session: Session, show: (path: Path) => Promise<EditorView | null>): LSPClient {
  const {service} = session;
  return new ProjectClient({
    rootUri: 'file:///project',
    timeout: 20_000,
    workspace: client => new ProjectWorkspace(client, session, show),
    // Help can quote a stranger's description, so it gets no links or pictures.
    sanitizeHTML: html => DOMPurify.sanitize(html, {ALLOWED_TAGS: ['p', 'br', 'code', 'pre', 'em', 'strong', 'ul', 'li'], ALLOWED_ATTR: []}),
    extensions: [serverCompletion({override: true}), hoverTooltips()],
  }).connect({
    send: message => service.send(message),
    subscribe: listener => service.listeners.add(listener),
    unsubscribe: listener => service.listeners.delete(listener),
  });
}
