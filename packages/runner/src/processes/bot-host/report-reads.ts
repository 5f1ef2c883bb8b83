import fs from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** A bot has no event loop, so only these can give it a file's content, or tell it that one exists. `require` uses them too. */
const READERS = [
  "readFileSync",
  "openSync",
  "readdirSync",
  "opendirSync",
  "existsSync",
  "accessSync",
  "statSync",
  "lstatSync",
];
const STARTERS = ["spawnSync", "execSync", "execFileSync"];

function watch(
  module: object,
  names: readonly string[],
  onCall: (name: string, args: unknown[]) => void,
): void {
  for (const name of names) {
    const apply = (real: () => unknown, self: unknown, args: unknown[]): unknown => {
      onCall(name, args);
      return Reflect.apply(real, self, args);
    };
    Reflect.set(module, name, new Proxy(Reflect.get(module, name), { apply }));
  }
}

/** From now on, adds a line to `file` for each path that this process reads, as `CopiedBot.readsFile` describes. */
export function reportReads(file: string): void {
  const reported = new Set(fs.readFileSync(file, "utf8").split("\n"));
  const fd = fs.openSync(file, "a");
  const report = (path: string | null): void => {
    const line = JSON.stringify(path);
    if (!reported.has(line)) fs.writeSync(fd, `${line}\n`);
    reported.add(line);
  };
  // It is slow to load, and most runs want no report.
  watch(require("node:child_process"), STARTERS, () => report(null));
  watch(fs, READERS, (name, [path, flags]) => {
    const onlyWrites = name === "openSync" && /^[wa]x?$/.test(String(flags));
    if (typeof path !== "number" && !onlyWrites)
      report(resolve(path instanceof URL ? fileURLToPath(path) : String(path)));
  });
}
