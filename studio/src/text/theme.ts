import {HighlightStyle, syntaxHighlighting} from '@codemirror/language';
import {EditorView} from '@codemirror/view';
import {tags} from '@lezer/highlight';

/** For every CodeMirror in the page. */
export const theme = [
  EditorView.theme({
    '&.cm-focused': {outline: 'none'},
    '.cm-scroller': {font: '13px/1.55 var(--mono)'},
    '.cm-content': {caretColor: 'var(--text)'},
    '.cm-gutters': {background: 'var(--field)', color: 'var(--faint)', border: 'none'},
    '.cm-activeLine, .cm-activeLineGutter': {background: '#ffffff0a'},
    '.cm-panels': {background: 'var(--panel)', color: 'var(--text)'},
    '.cm-tooltip': {maxWidth: '520px', background: 'var(--raised)', border: '1px solid var(--strong-edge)', borderRadius: 'var(--radius)', boxShadow: 'var(--shadow)'},
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': {background: 'var(--primary)'},
    '.cm-diagnosticAction': {background: 'var(--primary)'},
  }, {dark: true}),
  syntaxHighlighting(HighlightStyle.define([
    {tag: tags.tagName, color: 'var(--link)'},
    {tag: tags.attributeName, color: '#c9b2f5'},
    {tag: [tags.attributeValue, tags.character], color: '#e9cf94'},
    {tag: [tags.angleBracket, tags.definitionOperator, tags.processingInstruction], color: 'var(--faint)'},
    {tag: tags.comment, color: 'var(--faint)', fontStyle: 'italic'},
  ])),
];
