// The modules that the build supplies. See minesweeper/site/bundle.py and bundle.mjs.

declare module "#build" {
  /** The levels, in menu order, and the limits of a custom board, from minesweeper/core/settings.py. */
  export const BOARDS: {
    levels: Record<string, { columns: number; rows: number; mines: number }>;
    minSide: number;
    maxSide: number;
    clearCells: number;
  };
  /** The address of the site's root folder or, in the single file, of that file. */
  export const SITE_URL: string;
  export const SINGLE_FILE: boolean;
  /** The runtime's files, relative to SITE_URL. They and WORKER are not in the single file. */
  export const DOWNLOADS: Record<"wasm" | "library" | "engine", { path: string; size: number }>;
  export const WORKER: string;
}

/** A style sheet as minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

declare module "#pyodide" {
  interface Pyodide {
    FS: { writeFile(path: string, data: Uint8Array): void };
    pyimport(name: "gc"): { freeze(): void; enable(): void };
    pyimport(name: "micropip"): { install(address: string): Promise<void> };
    pyimport(name: "minesweeper.bridge"): { handle(request: string): string };
  }
  export function loadPyodide(options: object): Promise<Pyodide>;
}

declare module "#pyodide-module" {
  export default function createPyodideModule(settings: object): Promise<object>;
}

declare module "#fflate" {
  export function gunzipSync(data: Uint8Array): Uint8Array<ArrayBuffer>;
}

declare module "#pyodide-facts" {
  /** The `info` part of Pyodide's lock file. */
  export const LOCK_INFO: object;
  /** The name from which micropip reads the engine wheel's version and tags. */
  export const WHEEL_FILE: string;
}

/** Written ahead of the service worker's source. A page has no digest: it carries the version. */
declare const BUILD: { version: string; files: Record<string, string | null> };
