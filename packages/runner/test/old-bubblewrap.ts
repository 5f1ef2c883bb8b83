import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { folderWith } from "../../../test/support/folders";
import { findProgram } from "../../../test/support/programs";

/** A PATH whose bwrap is the installed one, but refuses the options that came after Ubuntu 22.04's 0.6. */
export function pathWithOldBubblewrap() {
  const folder = folderWith({
    bwrap: `#!/bin/sh
for word; do
  case $word in --size | --disable-userns) echo "bwrap: Unknown option $word" >&2; exit 1;; esac
done
exec "${findProgram("bubblewrap")}" "$@"
`,
  });
  for (const path of [folder, join(folder, "bwrap")]) chmodSync(path, 0o755);
  return folder + delimiter + process.env.PATH;
}
