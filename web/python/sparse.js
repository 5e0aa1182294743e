// Half of Python's memory is empty, and need not be stored, read or checked. The packed form has the
// memory's size, a byte for each block to say whether it is kept, and then the blocks that are.

import { joined } from "./bytes.js";

/** @import { Bytes } from "./protocol.js" */

const BLOCK = 16_384; // divides the size of any WebAssembly memory

/**
 * @param {Bytes} memory
 * @param {Bytes} head is put in front
 */
export function pack(memory, head = new Uint8Array()) {
  const blocks = blocksOf(memory);
  const isKept = Uint8Array.from(blocks, (block) => Number(block.some(Boolean)));
  const size = new Uint8Array(Uint32Array.of(memory.length).buffer);
  return joined([head, size, isKept, ...blocks.filter((_, number) => isKept[number])]);
}

/**
 * @param {Bytes} packed
 * @param {(size: number) => Bytes} memoryOf
 */
export function unpackInto(packed, memoryOf) {
  const [size] = new Uint32Array(packed.slice(0, 4).buffer);
  const blocks = blocksOf(memoryOf(size));
  const kept = blocksOf(packed.subarray(4 + blocks.length));
  for (const [number, block] of blocks.entries()) {
    if (packed[4 + number]) block.set(kept.shift() ?? []);
    else block.fill(0);
  }
}

/** @param {Bytes} bytes */
function blocksOf(bytes) {
  if (bytes.length % BLOCK) throw new Error("The snapshot is of a memory of another size.");
  return Array.from({ length: bytes.length / BLOCK }, (_, number) =>
    bytes.subarray(number * BLOCK, (number + 1) * BLOCK),
  );
}
