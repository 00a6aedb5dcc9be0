import type {Bytes} from '../project/file';
import type {Files} from '../project/project';
import {loadParts, siteFile, writesBetween, type Writes} from './program';
import type {Path, Requests} from './protocol';
import type {FromWorker, ToWorker} from './worker';

/** What a request fails with when `stop` has cut it short. Nobody need be told. */
export class Stopped extends Error {}

interface Waiting {
  resolve(answer: never): void;
  reject(error: Error): void;
  onProgress?: (answer: never) => void;
}
interface Message { id?: string | number; method?: string; params?: unknown; result?: unknown; error?: {message: string} }

/**
 * The language service in a worker of its own, which answers in order, and always by the files as
 * they were when it was asked. It starts when it is first needed, and again after a stop or a crash.
 */
export class Engine {
  /** They hear the messages that are not answers to `request`, as an LSP client needs. */
  readonly listeners = new Set<(message: string) => void>();
  readonly #files: () => Files;
  readonly #waiting = new Map<string | number | undefined, Waiting>();
  #running: {worker: Worker; ready: Promise<void>; has: Files} | undefined;
  #asked = 0;

  constructor(files: () => Files = () => new Map()) { this.#files = files; }

  get busy(): boolean { return this.#waiting.size > 0; }

  request<Method extends keyof Requests>(
    method: Method, params: Requests[Method][0], onProgress?: (answer: Requests[Method][1]) => void,
  ): Promise<Requests[Method][1]> {
    return this.#ask(id => ({message: JSON.stringify({jsonrpc: '2.0', id, method, params})}), onProgress);
  }

  /** Reads any of its files, such as a shipped one. A file that is not there ends the worker. */
  read(path: Path): Promise<Bytes> { return this.#ask(id => ({read: path, id})); }
  /** Gives it files besides the project's, until it stops. */
  write(writes: Writes): void { this.#post({writes}); }
  send(message: string): void { this.#post({message}); }

  stop(why: Error = new Stopped()): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const waiting of this.#waiting.values()) waiting.reject(why);
    this.#waiting.clear();
  }

  #ask<Answer>(order: (id: string) => ToWorker, onProgress?: (answer: Answer) => void): Promise<Answer> {
    // An LSP client's ids are numbers, so these never meet them.
    const id = `studio-${++this.#asked}`;
    return new Promise<Answer>((resolve, reject) => {
      this.#waiting.set(id, {resolve, reject, onProgress});
      this.#post(order(id));
    });
  }

  #post(order: ToWorker): void {
    const running = this.#running ??= this.#start();
    const files = this.#files(), writes = writesBetween(running.has, files);
    running.has = files;
    void running.ready.then(() => {
      if (writes.length > 0) running.worker.postMessage({writes});
      running.worker.postMessage(order);
    });
  }

  #start() {
    const worker = new Worker(siteFile('worker.js'), {type: 'module'});
    const isCurrent = (): boolean => this.#running?.worker === worker;
    const fail = (error: Error): void => { if (isCurrent()) this.stop(error); };
    worker.onerror = () => fail(new Error('The engine could not start. Check the connection, and try again.'));
    worker.onmessage = ({data}: MessageEvent<FromWorker>) => {
      if ('failure' in data) fail(new Error(`The engine stopped: ${data.failure}. Your files are unchanged.`));
      else if ('bytes' in data) this.#settle({id: data.id, result: data.bytes});
      else if (isCurrent()) this.#hear(data.message);
    };
    return {worker, ready: loadParts().then(parts => worker.postMessage({parts}), fail), has: new Map()};
  }

  #hear(text: string): void {
    const message = JSON.parse(text) as Message;
    if (message.method === 'gridstep/progress') [...this.#waiting.values()][0]?.onProgress?.(message.params as never);
    else if (this.#waiting.has(message.id)) this.#settle(message);
    else for (const listener of this.listeners) listener(text);
  }

  #settle({id, result, error}: Message): void {
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (error) waiting?.reject(new Error(error.message));
    else waiting?.resolve(result as never);
  }
}
