import { existsSync, lstatSync, readFileSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isInside } from "@arena/support/files";
import { writeStaged } from "../staging";

/** What every program may read. It leaves out /usr/src, /usr/local/src and /opt, where people keep their work. */
const SYSTEM = [
  ...["bin", "lib", "lib64", "libexec", "include", "share"].map((name) => `/usr/${name}`),
  ...["/bin", "/lib", "/lib64", "/usr/local/bin", "/usr/local/lib", "/etc/alternatives"],
];

/** Where a box looks for programs. */
export const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";

/** Those of `paths` that exist and that neither the system's folders nor another of them already cover. */
export function beyondSystem(paths: readonly string[]): string[] {
  const wanted = [...new Set(paths)].filter((path) => existsSync(path));
  return wanted.filter(
    (path) =>
      ![...SYSTEM, ...wanted.filter((other) => other !== path)].some((other) => isInside(path, other)),
  );
}

/** Bubblewrap's arguments to show `paths` read-only where they are. */
export function showReadOnly(paths: readonly string[]): string[] {
  return paths.flatMap((path) => ["--ro-bind", realpathSync(path), path]);
}

export function showSystem(): string[] {
  return SYSTEM.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : ["--ro-bind", path, path],
  );
}

/** Bubblewrap's own --dev adds terminals, which no bot needs and which slow the start of every match. */
export function showDevices(): string[] {
  const devices = ["null", "zero", "random", "urandom"].map((name) => `/dev/${name}`);
  const links = Object.entries({ fd: "fd", stdin: "fd/0", stdout: "fd/1", stderr: "fd/2" });
  return [
    ...devices.flatMap((path) => ["--dev-bind", path, path]),
    ...links.flatMap(([name, target]) => ["--symlink", `/proc/self/${target}`, `/dev/${name}`]),
  ];
}

/** The outermost folder above `path` that other users cannot enter, such as /root. */
export function closedAncestor(path: string): string | undefined {
  const parent = dirname(path);
  if (parent === "/") return undefined;
  return closedAncestor(parent) ?? (statSync(parent).mode & 0o001 ? undefined : parent);
}

// The user that a box runs as. It is the same on every machine, and says nothing of the real one.

const NAME = "bot";
const ID = "1000";
const HOME = "/tmp/home";
const LIBRARY_INDEX = "/etc/ld.so.cache";
const SHOWN_AT = "/etc/box";

/** The variables that describe the user. */
export const BOX_USER = { HOME, USER: NAME, LOGNAME: NAME };

/** Writes the files of /etc that programs expect into `folder`, and gives bubblewrap's arguments for the user. */
export function stageUser(folder: string): string[] {
  const files = {
    passwd: `${NAME}:x:${ID}:${ID}::${HOME}:/bin/sh\n`,
    group: `${NAME}:x:${ID}:\n`,
    hosts: "127.0.0.1 localhost arena\n",
    ...(existsSync(LIBRARY_INDEX) && { "ld.so.cache": readFileSync(LIBRARY_INDEX) }),
  };
  for (const [name, content] of Object.entries(files)) writeStaged(join(folder, name), content);
  // Every mount slows the start of a match, and a link does not.
  const links = Object.keys(files).flatMap((name) => ["--symlink", `${SHOWN_AT}/${name}`, `/etc/${name}`]);
  return ["--uid", ID, "--gid", ID, "--dir", HOME, "--ro-bind", folder, SHOWN_AT, ...links];
}
