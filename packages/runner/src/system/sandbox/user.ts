// The user that a box runs as. It is the same on every machine, and says nothing of the real one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeStaged } from "../staging";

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
