export type Bytes = Uint8Array<ArrayBuffer>;

/** Those that XML parsers must read, and the one that a declaration may name besides. */
type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'iso-8859-1';
interface Decoded { text: string; encoding: Encoding; bom: string }

const declaresLatin = /^<\?xml[^>]*encoding\s*=\s*["']iso-8859-1["']/i;

// `TextDecoder` takes this name for Windows-1252, which differs.
const fromLatin = (bytes: Bytes): string => Array.from(bytes, byte => String.fromCharCode(byte)).join('');

function encodingOf(bytes: Bytes): Encoding {
  if (bytes[0] === 0xFE || bytes[0] === 0) return 'utf-16be';
  if (bytes[0] === 0xFF || bytes[1] === 0) return 'utf-16le';
  return declaresLatin.test(fromLatin(bytes.subarray(0, 200))) ? 'iso-8859-1' : 'utf-8';
}

function decode(bytes: Bytes): Decoded | null {
  const encoding = encodingOf(bytes);
  try {
    const text = encoding === 'iso-8859-1' ? fromLatin(bytes) : new TextDecoder(encoding, {fatal: true, ignoreBOM: true}).decode(bytes);
    const bom = text.startsWith('\uFEFF') ? '\uFEFF' : '';
    return text.includes('\0') ? null : {text: text.slice(bom.length), encoding, bom};
  } catch {
    return null;
  }
}

function encode({text, encoding, bom}: Decoded): Bytes {
  if (encoding === 'utf-8') return new TextEncoder().encode(bom + text);
  if (encoding === 'iso-8859-1') {
    if (!declaresLatin.test(text)) return new TextEncoder().encode(text);
    const narrow = text.replace(/[\u0100-\u{10FFFF}]/gu, wide => `&#${wide.codePointAt(0)};`);
    return Uint8Array.from(narrow, letter => letter.charCodeAt(0));
  }
  const whole = bom + text, view = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++) view.setUint16(2 * at, whole.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}

/** One version of a file. It never changes, so the same object means the same bytes. */
export class ProjectFile {
  #bytes: Bytes | undefined;
  #decoded: Decoded | null | undefined;

  /** A string is a new file in UTF-8. */
  constructor(contents: Bytes | string) {
    if (typeof contents === 'string') this.#decoded = {text: contents, encoding: 'utf-8', bom: ''};
    else this.#bytes = contents;
  }

  get bytes(): Bytes { return this.#bytes ??= encode(this.#decoded!); }

  /** With its own line ends, and no BOM; undefined if it is not text. */
  get text(): string | undefined {
    if (this.#decoded === undefined) this.#decoded = decode(this.bytes);
    return this.#decoded?.text;
  }

  /** The next version, in the same encoding. */
  withText(text: string): ProjectFile {
    const next = new ProjectFile(text);
    if (this.text !== undefined) next.#decoded = {...this.#decoded!, text};
    return next;
  }
}
