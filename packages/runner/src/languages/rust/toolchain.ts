import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { findProgram } from "../../system/find-program";
import { ask, candidates, installedBeside, missingTool, type Tool } from "../toolchain";

const OLDEST_MINOR = 63;

export interface RustTool extends Tool {
  version: string;
}

export async function findRustc(): Promise<RustTool> {
  for (const words of candidates("RUSTC", ["rustc"])) {
    const version = await ask([...words, "--version", "--verbose"]);
    if (!version || Number(/^release: 1\.(\d+)/m.exec(version)?.[1]) < OLDEST_MINOR) continue;
    // What rustup puts on the PATH is a shim, which reads the user's settings and obeys a bot's rust-toolchain file.
    const root = (await ask([...words, "--print", "sysroot"]))?.trim();
    const rustc = root && findProgram(join(root, "bin", "rustc"));
    if (rustc) return { words: [rustc], needs: [join(root, "bin"), join(root, "lib")], version };
  }
  const advice = 'Install one from rustup.rs, or with "apt install rustc" on Debian or Ubuntu.';
  throw missingTool("RUSTC", `Rust compiler, 1.${OLDEST_MINOR} or later`, advice);
}

/** The Cargo beside that compiler, with the crates that it has downloaded but not its settings or credentials. */
export async function findCargo(): Promise<RustTool> {
  const { words, needs, version } = await findRustc();
  const [[cargo] = []] = candidates("CARGO", [join(dirname(words[0]), "cargo"), "cargo"]);
  if (!cargo) {
    const advice = 'Install it from rustup.rs, or with "apt install cargo" on Debian or Ubuntu.';
    throw missingTool("CARGO", "Cargo", advice);
  }
  const home = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  return {
    words: [cargo],
    needs: [...needs, ...installedBeside(cargo, ["lib"]), join(home, "registry")],
    env: { RUSTC: words[0], CARGO_HOME: home },
    version,
  };
}
