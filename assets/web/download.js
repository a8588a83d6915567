// Fetches the site's large files. They are stored packed, since a plain file server compresses nothing.

import { XzReadableStream } from "xz-decompress";

/**
 * @param {URL} address
 * @param {(bytes: number) => void} onProgress With how much of the packed file has come.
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
