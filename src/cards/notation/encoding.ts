/** Browsers and Node both have this, but the language itself does not. */
declare const TextDecoder: new (encoding: string) => Decoder;

export type Decoder = { readonly encoding: string; decode(bytes?: Uint8Array, options?: { stream: boolean }): string };

/** By the first four bytes: UTF-8, unless a byte-order mark or the zero halves of plain letters show UTF-16. */
export function decoderFor([first, second, third, fourth]: Uint8Array): Decoder {
  if ((first === 0xff && second === 0xfe) || (first && (second === 0 || fourth === 0) && third))
    return new TextDecoder('utf-16le');
  if ((first === 0xfe && second === 0xff) || ((first === 0 || third === 0) && second && fourth))
    return new TextDecoder('utf-16be');
  return new TextDecoder('utf-8');
}
