type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const builtIn = Reflect.get(Uint8Array, "fromBase64");
  if (builtIn) return builtIn(text);
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

export async function gunzip(zipped: Bytes): Promise<Bytes> {
  const stream = (new Response(zipped).body as ReadableStream).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
