import type {Bytes, ProjectFile} from '../project/file';

export const mebibyte = 1 << 20;

const crcTable = Uint32Array.from({length: 256}, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc & 1 ? 0xEDB88320 : 0) ^ (crc >>> 1);
  return crc;
});

/** The checksum of zip files, which fflate writes but neither checks nor offers. */
export function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = crcTable[(crc ^ bytes[at]!) & 0xFF]! ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** `undefined` is a file that is not there. */
export function sameBytes(one: ProjectFile | undefined, other: ProjectFile | undefined): boolean {
  if (one === other || !one || !other) return one === other;
  const {bytes} = other;
  return one.bytes.length === bytes.length && one.bytes.every((byte, at) => byte === bytes[at]);
}

/** `crypto.randomUUID` is missing on a host without HTTPS. */
export const randomId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const sizeInWords = (bytes: number): string =>
  bytes < mebibyte ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / mebibyte).toFixed(1))} MB`;

export function download(name: string, bytes: Bytes): void {
  const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
  Object.assign(document.createElement('a'), {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
