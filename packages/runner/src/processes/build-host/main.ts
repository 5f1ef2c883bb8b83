// Runs a build in a copy of a bot's folder: node build-host.cjs FOLDER COPY PRODUCT PROGRAM [ARGUMENT...]
// It prints the files that the build made or changed, as JSON. So in the sandbox a build needs no way to write outside it.
// PRODUCT is a `CopyBuild`'s product, as JSON, or null.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { delimiter, dirname, join, relative, resolve } from "node:path";
import { portablePath } from "@arena/support/files";
import { MAX_BOT_BYTES, MAX_FILES } from "../../system/limits";

const [folder, copy, productJson, program, ...args] = process.argv.slice(2);
const product: { ending: string; name: string } | null = JSON.parse(productJson);

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function* filesIn(path: string): Generator<string> {
  for (const entry of readdirSync(path, { withFileTypes: true })) {
    const inner = join(path, entry.name);
    if (entry.isDirectory()) yield* filesIn(inner);
    else if (statSync(inner, { throwIfNoEntry: false })?.isFile()) yield inner;
  }
}

function madeFiles(): [path: string, base64: string][] {
  const made: [string, string][] = [];
  let bytes = 0;
  for (const path of filesIn(copy)) {
    const name = portablePath(copy, path);
    if (product && !name.replace(/\.exe$/, "").endsWith(product.ending)) continue;
    const content = readFileSync(path);
    const original = join(folder, relative(copy, path));
    if (existsSync(original) && content.equals(readFileSync(original))) continue;
    bytes += content.length;
    if (bytes > MAX_BOT_BYTES || made.length === MAX_FILES)
      fail(`The build leaves more than the limit of ${MAX_BOT_BYTES / 2 ** 20} MB or ${MAX_FILES} files.`);
    made.push([product?.name ?? name, content.toString("base64")]);
  }
  if (product && made.length === 0) fail("The build made no program.");
  return made;
}

function build(): void {
  const path = resolve(copy, program);
  const { status, signal, error } = spawnSync(path, args, {
    cwd: copy,
    // A compiler's other programs lie beside it.
    env: { ...process.env, PATH: dirname(path) + delimiter + process.env.PATH },
    stdio: ["ignore", 2, 2],
  });
  if (error) fail(`Cannot start ${program}: ${Object(error).code}.`);
  if (signal) fail(`${program} was ended by ${signal}.`);
  if (status !== 0) process.exit(status ?? 1);
  process.stdout.write(JSON.stringify(madeFiles()));
}

cp(folder, copy, { recursive: true }).then(build);
