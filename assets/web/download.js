// Fetches the site's large files. They are stored compressed with xz, since a plain file server compresses nothing.

import { XzReadableStream } from "xz-decompress";

/**
 * Fetches a compressed file, and returns a stream of its unpacked bytes.
 * @param {URL} address
 * @param {(bytes: number) => void} onProgress Is told how many compressed bytes have arrived.
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
export async function download(address, onProgress) {
  const response = await fetch(address);
  if (!response.ok || response.body === null) {
    throw new Error(`${response.url}: ${response.status}`);
  }
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      arrived += chunk.length;
      onProgress(arrived);
      stream.enqueue(chunk);
    },
  });
  return new XzReadableStream(response.body.pipeThrough(counter));
}
