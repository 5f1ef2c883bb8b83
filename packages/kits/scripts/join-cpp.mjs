import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parser } from "@lezer/cpp";

/** A C++ file with each `#include "file"` replaced by that file. System headers stay as includes. */
export function joinCpp(path) {
  const source = readFileSync(path, "utf8");
  let joined = "";
  let copiedTo = 0;
  parser.parse(source).iterate({
    enter({ node }) {
      const name = node.getChild("#include") && node.getChild("String");
      if (!name) return;
      const included = join(dirname(path), source.slice(name.from + 1, name.to - 1));
      joined += source.slice(copiedTo, node.from) + joinCpp(included);
      copiedTo = node.to;
    },
  });
  return joined + source.slice(copiedTo);
}
