import { cpSync } from "node:fs";

cpSync("python", "dist/python", {
  recursive: true,
  filter: (path) => !/__pycache__|\.mypy_cache/.test(path),
});
