// What the page and the worker say to each other.

export type Bytes = Uint8Array<ArrayBuffer>;

/** The interpreter and the library are packed with xz; the engine is a wheel. */
export type RuntimeFile = "wasm" | "library" | "engine";

/** A Python that has started: its interpreter, unpacked, and its memory without the empty parts. */
export type Snapshot = Record<"wasm" | "memory", Bytes>;

/** The next piece of a file or of a snapshot, or null at its end. */
export type Piece = { kind: "piece"; file: RuntimeFile | keyof Snapshot; bytes: Bytes | null };

/** A worker gets one order, and then in pieces the files or the snapshot that it needs. */
export type Order = { kind: "install" | "take-snapshot" | "restore" };

/** After "ready", any number of requests follow, as JSON text. */
export type ToWorker = Order | Piece | string;

/** Each request gets "working" and then one of the last three, in the order of the requests. */
export type FromWorker =
  | { kind: "ready"; snapshot?: Snapshot }
  | { kind: "working" }
  | { kind: "reply"; text: string }
  | { kind: "exception"; text: string }
  | { kind: "fatal"; text: string; cause?: "damaged" };

/** Why a start failed, as the `cause` of its error. Without one, the browser or the page forbade it. */
export type Trouble = "offline" | "busy" | "damaged";
