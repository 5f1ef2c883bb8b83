import { chmodSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "@arena/game";
import type { Command } from "../child-processes";
import { findProgram } from "../find-program";
import { IS_LINUX } from "../proc";
import { runTool } from "../run-tool";
import type { Confinement, RunRequest } from "./confinement";
import { beyondSystem, closedAncestor, showReadOnly, showSystem } from "./mounts";
import { seccompFilter } from "./seccomp";

const MB = 2 ** 20;
const MAX_PROCESSES = 64;
const MAX_OPEN_FILES = 128;
/** The size of the private temporary folder, and of any one file. A compiler needs more room than a bot. */
const SCRATCH_MB = { playing: 16, building: 256 };
const NOBODY = "65534";

function requireProgram(name: string, debianPackage: string): string {
  const path = findProgram(name);
  if (path) return path;
  throw new InputError(
    `the sandbox needs ${name}, which is not on the PATH. Install the package ${debianPackage} ("apt install ${debianPackage}"). No bot was run.`,
    "no-sandbox",
  );
}

/** Runs programs under bubblewrap. There is no weaker way to fall back on: it works or it refuses. */
export class Sandbox implements Confinement {
  readonly #bwrap = requireProgram("bwrap", "bubblewrap");
  readonly #prlimit = requireProgram("prlimit", "util-linux");
  readonly #setpriv = process.getuid?.() === 0 ? requireProgram("setpriv", "util-linux") : undefined;
  readonly #system = showSystem();

  private constructor(private readonly filterFile: string) {}

  /** Proves that a box can be made here. `folder` is the session's, which holds all that boxes are shown. */
  static async open(folder: string, signal?: AbortSignal): Promise<Sandbox> {
    const filter = seccompFilter();
    if (!IS_LINUX || !filter) {
      throw new InputError(
        "the sandbox needs Linux on x64 or arm64. On macOS use a Linux virtual machine, and on Windows use WSL 2. No bot was run.",
        "no-sandbox",
      );
    }
    const sandbox = new Sandbox(join(folder, "seccomp"));
    writeFileSync(sandbox.filterFile, filter);
    // Boxes may be made under another user id. It can pass through the folder, but not list it.
    chmodSync(folder, 0o711);
    const trial = sandbox.command({ words: ["true"], cwd: "/", reads: [folder], memoryMb: 64 });
    const { code, errors } = await runTool(trial, { timeoutMs: 30_000, signal });
    if (code === 0) return sandbox;
    throw new InputError(
      [
        `the sandbox does not work on this machine, so no bot was run. Bubblewrap said: ${errors.trim()}`,
        "It needs bubblewrap 0.8 or later, and user namespaces. Check the sysctl settings user.max_user_namespaces (above 0), kernel.unprivileged_userns_clone (1) and kernel.apparmor_restrict_unprivileged_userns (0). Containers often forbid them: use a virtual machine.",
      ].join("\n"),
      "no-sandbox",
    );
  }

  command(request: RunRequest): Command {
    const { writes, memoryMb, reservesMb } = request;
    const reads = beyondSystem([...request.reads, this.#prlimit]);
    const scratchBytes = (writes ? SCRATCH_MB.building : SCRATCH_MB.playing) * MB;
    const path = [...(writes ? [dirname(request.words[0])] : []), "/usr/local/bin", "/usr/bin", "/bin"].join(
      ":",
    );
    const env = { PATH: path, HOME: "/tmp", TMPDIR: "/tmp", LANG: "C.UTF-8", ...request.env };
    const box = [
      [
        this.#bwrap,
        "--unshare-all",
        "--unshare-user",
        "--disable-userns",
        "--die-with-parent",
        "--new-session",
      ],
      ["--cap-drop", "ALL", "--seccomp", "3", "--hostname", "arena", "--clearenv"],
      Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
      this.#system,
      ["--proc", "/proc", "--dev", "/dev", "--size", String(scratchBytes), "--tmpfs", "/tmp"],
      showReadOnly(reads),
      writes ? ["--bind", writes, writes] : [],
      // The box's root and its /dev are memory too, and would otherwise take files of any total size.
      ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", request.cwd, "--"],
      [
        this.#prlimit,
        `--nproc=${MAX_PROCESSES}`,
        `--nofile=${MAX_OPEN_FILES}`,
        `--fsize=${scratchBytes}`,
        "--core=0",
      ],
      [reservesMb ? `--data=${(memoryMb + reservesMb) * MB}` : `--as=${memoryMb * MB}`, "--"],
      request.words,
    ].flat();
    return {
      words: [...this.#dropRoot(reads, writes), ...box],
      cwd: "/",
      env: {},
      extraInput: this.filterFile,
    };
  }

  /** Root is exempt from the limit on processes, so root makes its boxes as nobody. */
  #dropRoot(reads: readonly string[], writes: string | undefined): string[] {
    if (!this.#setpriv) return [];
    const drop = [this.#setpriv, "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--"];
    // But nobody cannot reach a runtime under /root. So first, still as root, an outer layer covers each closed
    // folder with an open one that holds just what is needed.
    const needed = [...reads, this.#bwrap, ...(writes ? [writes] : [])].map((path) => realpathSync(path));
    const hidden = needed.filter((path) => closedAncestor(path));
    if (hidden.length === 0) return drop;
    const covers = [...new Set(hidden.map(closedAncestor))].flatMap((folder) => [
      "--tmpfs",
      folder as string,
    ]);
    const shown = hidden.flatMap((path) => ["--dir", dirname(path), "--bind", path, path]);
    return [this.#bwrap, "--die-with-parent", "--dev-bind", "/", "/", ...covers, ...shown, "--", ...drop];
  }
}
