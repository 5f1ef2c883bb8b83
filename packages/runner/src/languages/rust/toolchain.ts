// Finds Rust's programs.
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "../../system/find-program";
import type { Toolset } from "../driver";
import { ask, findTool, installedBeside, type Tool } from "../toolchain";

const OLDEST_MINOR = 63;

const cargoHome = (): string => process.env.CARGO_HOME ?? join(homedir(), ".cargo");

export function findRustc(): Promise<Tool> {
  const advice = 'Install one from rustup.rs, or with "apt install rustc" on Debian or Ubuntu.';
  const wanted = { variable: "RUSTC", what: `Rust compiler, 1.${OLDEST_MINOR} or later`, advice };
  return findTool(wanted, ["rustc"], async (words) => {
    const version = (await ask([...words, "--version", "--verbose"]))?.output;
    if (!version || Number(/^release: 1\.(\d+)/m.exec(version)?.[1]) < OLDEST_MINOR) return undefined;
    // What rustup puts on the PATH is a shim, which reads the user's settings and obeys a bot's rust-toolchain file.
    const root = (await ask([...words, "--print", "sysroot"]))?.output.trim();
    const rustc = root && findProgram(join(root, "bin", "rustc"));
    return rustc ? { words: [rustc], needs: [join(root, "bin"), join(root, "lib")], version } : undefined;
  });
}

/** The Cargo beside that compiler, with the crates that it has downloaded but not its settings or credentials. */
export async function findCargo(): Promise<Tool> {
  const { words, needs, version } = await findRustc();
  const home = cargoHome();
  const advice = 'Install it from rustup.rs, or with "apt install cargo" on Debian or Ubuntu.';
  const wanted = { variable: "CARGO", what: "Cargo", advice };
  return findTool(wanted, [join(dirname(words[0]), "cargo"), "cargo"], async ([cargo]) => ({
    words: [cargo],
    needs: [...needs, ...installedBeside(cargo, ["lib"]), join(home, "registry")],
    env: { RUSTC: words[0], CARGO_HOME: home },
    version,
  }));
}

/** Cargo builds without the network, so its crates are those that it has downloaded. */
export async function describeRust(): Promise<Toolset> {
  const [version] = (await findRustc()).version.split(/\r?\n/);
  const cache = join(cargoHome(), "registry", "cache");
  const files = existsSync(cache) ? readdirSync(cache, { recursive: true, encoding: "utf8" }) : [];
  const crates = files.flatMap(
    (file) => /([\w-]+?)-(\d+\.\d[^/\\]*)\.crate$/.exec(file)?.slice(1).join(" ") ?? [],
  );
  return { version, libraries: [...new Set(crates)].sort() };
}
