import { extname, relative, sep } from "node:path";

export function endingOf(path: string): string {
  return extname(path).toLowerCase();
}

/** Whether `path` is `folder` or lies in it. Both must be absolute and normalised. */
export function isInside(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** A relative path with forward slashes on every system. */
export function portablePath(from: string, to: string): string {
  return relative(from, to).split(sep).join("/");
}
