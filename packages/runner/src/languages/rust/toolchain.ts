// Finds Rust's programs.
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "../../system/find-program";
import { ask, findTool, installedBeside, type Tool } from "../toolchain";

const OLDEST_MINOR = 63;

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
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  const advice = 'Install it from rustup.rs, or with "apt install cargo" on Debian or Ubuntu.';
  const wanted = { variable: "CARGO", what: "Cargo", advice };
  return findTool(wanted, [join(dirname(words[0]), "cargo"), "cargo"], async ([cargo]) => ({
    words: [cargo],
    needs: [...needs, ...installedBeside(cargo, ["lib"]), join(home, "registry")],
    env: { RUSTC: words[0], CARGO_HOME: home },
    version,
  }));
}
