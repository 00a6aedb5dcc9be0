// What the scripts use of Emscripten's module, and of index.html's own script.

interface FileStatus {
  mode: number;
  ino: number;
  mtime: Date;
}

interface FileSystemOfProgram {
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  stat(path: string): FileStatus;
  unlink(path: string): void;
  utime(path: string, read: number, written: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

interface Program {
  ENV: Record<string, string>;
  FS: FileSystemOfProgram;
  SDL2?: {audioContext?: AudioContext};
  canvas: HTMLCanvasElement;
  showTextInput(place: number[], text: string, name: string, touched: boolean): void;
  hideTextInput(): void;
  callMain(args: string[]): void;
  ccall(name: string, returns: 'string' | null, types: string[], values: unknown[]): string;
}

declare const Module: Program;
declare function createPlayer(options: object): Promise<Program>;
declare function fail(reason: unknown): void;
