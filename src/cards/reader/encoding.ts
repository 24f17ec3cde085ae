/** Browsers and Node both have this, but the language itself does not. */
declare const TextDecoder: new (encoding: string) => Decoder;

export interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}

/** The length of UTF-16's byte-order mark. */
export const MARK_BYTES = 2;

/** The decoder for a file that starts with these bytes: UTF-8, unless its byte-order mark says UTF-16. */
export function decoderFor([first, second]: Uint8Array): Decoder {
  if (first === 0xff && second === 0xfe) return new TextDecoder('utf-16le');
  if (first === 0xfe && second === 0xff) return new TextDecoder('utf-16be');
  return new TextDecoder('utf-8');
}
