// The part of node:fs that reads. What a script writes to a file is kept here, for the rest of its match.
import { Buffer } from "buffer/";
import { resolve } from "pathe";
import { Errno } from "../host/errors";
import { HostCall, host } from "./host-calls";

type Path = string | { toString(): string };
type Encoding = string | { encoding?: string } | null;

const CODES: Record<number, string> = {
  [Errno.NotFound]: "ENOENT: no such file or directory",
  [Errno.IsFolder]: "EISDIR: illegal operation on a directory",
  [Errno.NotFolder]: "ENOTDIR: not a directory",
};
const written = new Map<string, Buffer>();
let unread = Buffer.alloc(0);

export function fileURLToPath(url: Path): string {
  return decodeURIComponent(String(url).replace(/^file:\/\//, ""));
}

function absolute(path: Path): string {
  return resolve(typeof path === "string" ? path : fileURLToPath(path));
}

function ask<T>(call: HostCall, path: Path): T {
  const answer = host(call, absolute(path));
  if (typeof answer !== "number") return answer;
  const problem = CODES[answer] ?? "EINVAL: invalid argument";
  throw Object.assign(new Error(`${problem}, open '${path}'`), { code: problem.split(":")[0] });
}

function readSync(_fd: 0, into: Uint8Array, offset = 0, length = into.length - offset): number {
  if (unread.length === 0) unread = Buffer.from(host(HostCall.Read));
  const count = unread.copy(into as Buffer, offset, 0, Math.min(length, unread.length));
  unread = unread.slice(count);
  return count;
}

function readAllInput(): Buffer {
  let text = "";
  for (let more = host(HostCall.Read); more; more = host(HostCall.Read)) text += more;
  return Buffer.from(text);
}

function readFileSync(path: Path | 0, options?: Encoding): Buffer | string {
  const isInput = path === 0 || path === "/dev/stdin";
  const own = isInput ? readAllInput() : written.get(absolute(path));
  const encoding = typeof options === "string" ? options : options?.encoding;
  // The engine decodes UTF-8 far sooner than a script does.
  if (!own && /^utf-?8$/i.test(encoding ?? "")) return ask(HostCall.LoadText, path);
  const bytes = own ?? Buffer.from(ask<Uint8Array>(HostCall.Load, path).buffer as ArrayBuffer);
  return encoding ? bytes.toString(encoding) : bytes;
}

function writeSync(fd: number, data: string | Uint8Array): number {
  host(HostCall.Write, fd, typeof data === "string" ? data : Buffer.from(data).toString());
  return data.length;
}

function writeFileSync(path: Path | number, data: string): void {
  if (typeof path === "number") writeSync(path, data);
  else written.set(absolute(path), Buffer.from(data));
}

function existsSync(path: Path): boolean {
  const answer = host(HostCall.List, absolute(path));
  return written.has(absolute(path)) || typeof answer === "string" || answer === Errno.NotFolder;
}

export const fs = {
  readSync,
  readFileSync,
  writeSync,
  writeFileSync,
  existsSync,
  readdirSync: (path: Path): string[] => ask<string>(HostCall.List, path).split("/").filter(Boolean).sort(),
  appendFileSync(path: Path, data: string): void {
    writeFileSync(path, (existsSync(path) ? readFileSync(path, "utf8") : "") + data);
  },
  promises: { readFile: async (path: Path, options?: Encoding) => readFileSync(path, options) },
};
