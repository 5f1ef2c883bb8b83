/** The header that has a browser save something under this name, whatever is in the name. */
export function attachment(name: string): { "Content-Disposition": string } {
  const encoded = [...Buffer.from(name)].map((byte) => `%${byte.toString(16).padStart(2, "0")}`).join("");
  const plain = name.replace(/[^\w.-]/g, "_");
  return { "Content-Disposition": `attachment; filename="${plain}"; filename*=UTF-8''${encoded}` };
}
