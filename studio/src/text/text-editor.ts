import {closeBrackets} from '@codemirror/autocomplete';
import {defaultKeymap} from '@codemirror/commands';
import {xml} from '@codemirror/lang-xml';
import {bracketMatching, foldGutter, indentOnInput} from '@codemirror/language';
import {lintGutter, setDiagnostics, type Diagnostic} from '@codemirror/lint';
import {findReferencesKeymap, jumpToDefinitionKeymap, renameKeymap} from '@codemirror/lsp-client';
import {searchKeymap} from '@codemirror/search';
import {Annotation, EditorState, Text, type Extension, type Transaction} from '@codemirror/state';
import {EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers} from '@codemirror/view';
import {effect, signal} from '@preact/signals';
import type {Path, Range} from '../engine/protocol';
import {differences, linesOf} from '../project/splices';
import type {Session} from '../session';
import {toastFailure} from '../ui/toast';
import {offsetIn, uriOf} from './positions';
import {theme} from './theme';
import {connect, editsOf, readText} from './workspace';

const fromProject = Annotation.define<true>();
/** Typing with no longer a pause than this is undone at once. */
const burstMilliseconds = 700;

const editing: Extension = [
  theme, xml(), lineNumbers(), foldGutter(), lintGutter(), highlightActiveLine(), highlightSpecialChars(),
  indentOnInput(), bracketMatching(), closeBrackets(),
  keymap.of([...renameKeymap, ...jumpToDefinitionKeymap, ...findReferencesKeymap, ...searchKeymap, ...defaultKeymap]),
];

/** One file at a time in CodeMirror. It keeps no history and no text of its own: both are the project's. */
export class TextEditor {
  readonly #session: Session;
  readonly #parent: HTMLElement;
  /** Each file gets a new one, so that what was still pending in the last, such as a completion, ends there. */
  #view = new EditorView();
  readonly #client;
  /** It changes with the view. */
  readonly #shown = signal<{file?: Path}>({});
  readonly #disposers: (() => void)[];
  #burst = {at: -Infinity};
  #wanted: Path | undefined;

  constructor(session: Session, parent: HTMLElement) {
    this.#session = session;
    this.#parent = parent;
    this.#client = connect(session, async file => {
      if (!await this.#show(file)) return null;
      session.text.value = {file};
      return this.#view;
    });
    this.#disposers = [
      effect(() => {
        const shown = session.text.value;
        if (shown) this.#show(shown.file, shown.range).catch(toastFailure);
      }),
      // A list of uses can show only the files that the client had when it asked.
      effect(() => {
        for (const {file, readOnly} of session.model.value?.documents ?? [])
          if (readOnly) this.#client.workspace.requestFile(uriOf(file)).catch(toastFailure);
      }),
      effect(() => this.#follow()),
      effect(() => this.#markProblems()),
      effect(() => this.#showSelected()),
    ];
  }

  close(): void {
    for (const dispose of this.#disposers) dispose();
    this.#wanted = undefined;
    this.#view.destroy();
    this.#client.disconnect();
  }

  /** Says whether it is shown. It is not if another was asked for while it was read. */
  async #show(file: Path, range?: Range): Promise<boolean> {
    this.#wanted = file;
    if (file !== this.#shown.peek().file) {
      const doc = await readText(this.#session, file);
      if (file !== this.#wanted) return false;
      this.#open(file, doc);
    }
    if (range) {
      const anchor = offsetIn(this.#view.state.doc, range.start);
      this.#view.dispatch({selection: {anchor}, effects: EditorView.scrollIntoView(anchor, {y: 'center'})});
    }
    return true;
  }

  #open(file: Path, doc: Text | undefined): void {
    const hadFocus = this.#view.dom.contains(document.activeElement), readOnly = !doc || this.#session.isReadOnly({file});
    this.#view.destroy();
    this.#view = new EditorView({
      doc,
      parent: this.#parent,
      extensions: [
        editing, EditorState.readOnly.of(readOnly), EditorView.contentAttributes.of({'aria-label': `The text of ${file}`}),
        this.#client.plugin(uriOf(file), 'xml'),
      ],
      dispatchTransactions: (transactions, view) => {
        view.update(transactions);
        if (view === this.#view) this.#passOn(transactions);
      },
    });
    if (hadFocus) this.#view.focus();
    this.#shown.value = {file};
  }

  /** What is chosen in the forms comes into view. */
  #showSelected(): void {
    const selected = this.#session.selected.value;
    const key = selected && JSON.stringify(selected);
    if (key === this.#selected) return;
    const isFirst = this.#selected === null;
    this.#selected = key;
    const range = selected && this.#session.element(selected)?.range;
    if (range && !isFirst && !this.#view.hasFocus) this.#session.text.value = {file: selected.file, range};
  }
  #selected: string | undefined | null = null;

  #passOn(transactions: readonly Transaction[]): void {
    const file = this.#shown.peek().file;
    const typed = transactions.filter(each => each.docChanged && !each.annotation(fromProject));
    if (typed.length === 0 || file === undefined) return;
    if (performance.now() - this.#burst.at > burstMilliseconds) this.#burst = {at: 0};
    this.#burst.at = performance.now();
    const changes = typed.map(each => each.changes).reduce((all, next) => all.compose(next));
    this.#session.project.change({[file]: editsOf(changes, typed[0]!.startState.doc)}, [], {label: 'Typing', group: this.#burst});
  }

  #follow(): void {
    const file = this.#shown.value.file, files = this.#session.project.files.value;
    if (file === undefined || file.startsWith('/')) return;
    const text = files.get(file)?.text;
    // Another editor has saved it in an encoding that cannot be read, or has mended that.
    if ((text === undefined) !== this.#view.state.readOnly) return this.#open(file, text === undefined ? undefined : Text.of(linesOf(text)));
    if (text === undefined) return;
    const changes = differences([...this.#view.state.doc.iterLines()], linesOf(text));
    const last = changes.at(-1);
    if (!last) return;
    const applied = this.#view.state.changes(changes), end = applied.mapPos(last.to, 1);
    // An undo by the keys takes the cursor to what it changed.
    const isUndo = this.#view.hasFocus && this.#session.project.redoable.peek() !== undefined;
    this.#view.dispatch({changes: applied, annotations: fromProject.of(true), ...isUndo && {selection: {anchor: end}, scrollIntoView: true}});
  }

  #markProblems(): void {
    const session = this.#session, file = this.#shown.value.file, {doc} = this.#view.state;
    // Until then, CodeMirror moves the old marks along with the text.
    if (!session.isChecked.value) return;
    const marks = [...session.problems.value, ...session.failures.value].filter(each => each.file === file).map((problem): Diagnostic => ({
      from: offsetIn(doc, problem.range.start),
      to: offsetIn(doc, problem.range.end),
      severity: problem.severity,
      message: problem.message,
      actions: problem.fixes.map(fix => ({name: fix.title, apply: () => session.fix(fix)})),
    }));
    this.#view.dispatch(setDiagnostics(this.#view.state, marks));
  }
}
