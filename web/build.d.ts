// The modules that the build supplies. See minesweeper/site/generated.py and bundle.mjs.

declare module "#build" {
  /** The levels, in menu order, and the limits of a custom board, from minesweeper/core/settings.py. */
  export const BOARDS: {
    levels: Record<string, { columns: number; rows: number; mines: number }>;
    minSide: number;
    maxSide: number;
    clearCells: number;
  };
  export const MAX_BACKUP_BYTES: number;
  /** The address of the site's root folder or, in the single file, of that file. */
  export const SITE_URL: string;
  /** What a shared link begins with. It is empty where the game has no address of its own. */
  export const HOME_URL: string;
  /** `import()`, in a form that no bundler follows or warns of. */
  export const importAddress: <Module>(address: string) => Promise<Module>;
  export const SINGLE_FILE: boolean;
  /** Only in the npm package: each file as modules of text, which any bundler finds and serves. */
  export const PACKAGED: Record<
    "worker" | "wasm" | "library" | "engine",
    (() => Promise<{ default: string }>)[]
  > | null;
  /** The worker's script, relative to SITE_URL. It is empty in the single file. */
  export const WORKER: string;
}

declare module "#downloads" {
  /** The runtime's files, relative to SITE_URL. There are none in the single file. */
  export const DOWNLOADS: Record<"wasm" | "library" | "engine", { path: string; size: number }>;
}

/** A style sheet as minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "#pyodide" {
  export interface Pyodide {
    FS: { writeFile(path: string, data: Uint8Array): void; unlink(path: string): void };
    pyimport(name: "gc"): { freeze(): void; enable(): void };
    pyimport(name: "micropip"): { install(address: string): Promise<void> };
    pyimport(name: "preload"): { load_everything(wheel: string): void };
    pyimport(name: "minesweeper.bridge"): { handle(request: string): string };
    pyimport(name: "minesweeper.bots.workshop"): {
      run(job: string, send: (report: string) => void): void;
    };
    runPython(code: string): void;
    makeMemorySnapshot(): Uint8Array<ArrayBuffer>;
  }
  export function loadPyodide(options: object): Promise<Pyodide>;
}

declare module "#pyodide-module" {
  export default function createPyodideModule(settings: object): Promise<{
    HEAPU8: Uint8Array<ArrayBuffer>;
    growMemory(size: number): void;
    API: { restoreSnapshot(snapshot: Uint8Array): object };
  }>;
}

declare module "#xz" {
  export const XzReadableStream: new (
    packed: ReadableStream<Uint8Array>,
  ) => ReadableStream<Uint8Array<ArrayBuffer>>;
}

declare module "#pyodide-facts" {
  /** The `info` part of Pyodide's lock file. */
  export const LOCK_INFO: object;
  /** The name from which micropip reads the engine wheel's version and tags. */
  export const WHEEL_FILE: string;
}

/** On the `install` event, from Chromium 123. */
interface ExtendableEvent {
  addRoutes?(rule: { condition: object; source: { cacheName: string } }): Promise<void>;
}

/** Written ahead of the service worker's source. A page has no digest: it carries the version. */
declare const BUILD: { version: string; files: Record<string, string | null> };
