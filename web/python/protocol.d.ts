// What the page and the worker say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The interpreter and the library are gzipped; the engine is a wheel. */
export type RuntimeFiles = Record<"wasm" | "library" | "engine", Bytes>;

/** First the files, once. After "ready", any number of requests as JSON text. */
export type ToWorker = RuntimeFiles | string;

/** Each request gets "working" and then one of the last three, in the order of the requests. */
export type FromWorker =
  | { kind: "ready" }
  | { kind: "working" }
  | { kind: "reply"; text: string }
  | { kind: "exception"; text: string }
  | { kind: "fatal"; text: string; cause?: "damaged" };

/** Why a start failed, as the `cause` of its error. Without one, the browser or the page forbade it. */
export type Trouble = "offline" | "busy" | "damaged";
