export type Bytes = Uint8Array<ArrayBuffer>;

export const isXml = (path: string): boolean => /\.xml$/i.test(path);

/** A file of single bytes is in the encoding that its text declares, and otherwise in UTF-8. */
type Form = 'bytes' | 'utf-16le' | 'utf-16be';
interface Decoded { text: string; form: Form; bom: string }

const narrowEncodingOf = (text: string): string | undefined => /^<\?xml[^>]*encoding\s*=\s*["'](iso-8859-1|us-ascii)["']/i.exec(text)?.[1]!.toLowerCase();
const isLatin = (text: string): boolean => narrowEncodingOf(text) === 'iso-8859-1';

// `TextDecoder` takes this name for Windows-1252, which differs.
const fromLatin = (bytes: Bytes): string => Array.from(bytes, byte => String.fromCharCode(byte)).join('');

function formOf(bytes: Bytes): Form {
  if (bytes[0] === 0xFE || bytes[0] === 0) return 'utf-16be';
  return bytes[0] === 0xFF || bytes[1] === 0 ? 'utf-16le' : 'bytes';
}

function decode(bytes: Bytes): Decoded | null {
  const form = formOf(bytes), mark = ['\xEF\xBB\xBF', '\xFE\xFF', '\xFF\xFE'].find(each => fromLatin(bytes.subarray(0, each.length)) === each) ?? '';
  const body = bytes.subarray(mark.length);
  try {
    const text = isLatin(fromLatin(body.subarray(0, 200))) ? fromLatin(body) : new TextDecoder(form === 'bytes' ? 'utf-8' : form, {fatal: true, ignoreBOM: true}).decode(body);
    return text.includes('\0') ? null : {text, form, bom: mark && '\uFEFF'};
  } catch {
    return null;
  }
}

function encode({text, form, bom}: Decoded): Bytes {
  if (form === 'bytes') return isLatin(text) ? Uint8Array.from((bom && '\xEF\xBB\xBF') + text, letter => letter.charCodeAt(0)) : new TextEncoder().encode(bom + text);
  const whole = bom + text, view = new DataView(new ArrayBuffer(2 * whole.length));
  for (let at = 0; at < whole.length; at++) view.setUint16(2 * at, whole.charCodeAt(at), form === 'utf-16le');
  return new Uint8Array(view.buffer);
}

/** With a number for each letter that its encoding lacks. The engine counts places in the bytes, so the text must say just what they do. */
function spelledOut(text: string): string {
  if (!narrowEncodingOf(text)) return text;
  const lacking = isLatin(text) ? /[\u0100-\u{10FFFF}]/gu : /[\u0080-\u{10FFFF}]/gu;
  return text.split(/(<!\[CDATA\[.*?\]\]>)/s).map((part, at) =>
    part.replace(lacking, letter => at % 2 ? `]]>&#${letter.codePointAt(0)};<![CDATA[` : `&#${letter.codePointAt(0)};`)).join('');
}

/** One version of a file. It never changes, so the same object means the same bytes. */
export class ProjectFile {
  #bytes: Bytes | undefined;
  #decoded: Decoded | null | undefined;

  /** A string is a new file, in UTF-8 unless it declares otherwise. */
  constructor(contents: Bytes | string) {
    if (typeof contents === 'string') this.#decoded = {text: spelledOut(contents), form: 'bytes', bom: ''};
    else this.#bytes = contents;
  }

  get bytes(): Bytes { return this.#bytes ??= encode(this.#decoded!); }

  /** With its own line ends, and no BOM; undefined if it is not text. */
  get text(): string | undefined {
    if (this.#decoded === undefined) this.#decoded = decode(this.bytes);
    return this.#decoded?.text;
  }

  /** The next version, in the same encoding. Its `text` differs from the one given if that encoding lacks a letter. */
  withText(text: string): ProjectFile {
    const next = new ProjectFile(text);
    if (this.text !== undefined) next.#decoded = {...this.#decoded!, text: next.text!};
    return next;
  }
}
