import type {Element} from '../engine/protocol';

/**
 * An element's attributes, text and children, with its problems, laid out for any width from 260 pixels.
 * `only` shows just those attributes (`#text` is its text) and no children; `omit` leaves out attributes or children by name.
 */
export function ElementForm(_: {element: Element; only?: readonly string[]; omit?: readonly string[]}) { return null; }
