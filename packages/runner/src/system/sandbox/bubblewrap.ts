import { chmodSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { InputError } from "@arena/game";
import type { Command } from "../child-processes";
import { IS_LINUX } from "../proc";
import { runTool, type ToolResult } from "../run-tool";
import {
  BOX_USER,
  beyondSystem,
  closedAncestor,
  SYSTEM_PATH,
  showDevices,
  showReadOnly,
  showSystem,
  stageUser,
} from "./mounts";
import { mountedScratch, requireProgram, sizedScratch } from "./scratch";
import { seccompFilter } from "./seccomp";
import { linkIntoWorkingFolder, WORKING_FOLDER } from "./working-folder";

/** `scratchMb` is the size of each folder that can be written, and of any one file. */
const LIMITS = {
  playing: { processes: 64, openFiles: 128, scratchMb: 16 },
  building: { processes: 512, openFiles: 1024, scratchMb: 512 },
};
const NOBODY = "65534";

/** A program to run on a bot's behalf, with all that it may touch. */
export interface RunRequest {
  words: string[];
  cwd: string;
  env?: Record<string, string>;
  /** The files and folders that it needs, beyond the system's own. */
  reads: string[];
  /** One folder that it may write to. */
  writes?: string;
  /** Whether it builds a bot, and so needs more room than one that plays. */
  builds?: boolean;
  /** The most memory that its processes may hold together. */
  memoryMb: number;
}

/** Runs programs under bubblewrap. There is no weaker way to fall back on: it works or it refuses. */
export class Bubblewrap {
  readonly #bwrap = requireProgram("bwrap", "bubblewrap");
  readonly #prlimit = requireProgram("prlimit", "util-linux");
  readonly #setpriv = process.getuid?.() === 0 ? requireProgram("setpriv", "util-linux") : undefined;
  readonly #system = [...showSystem(), ...showDevices()];
  readonly #filterFile: string;
  readonly #user: string[];
  /** Whether bubblewrap is older than 0.8, and so has neither --size nor --disable-userns. */
  #isOld = false;

  private constructor(
    private readonly folder: string,
    filter: Uint8Array,
  ) {
    this.#filterFile = join(folder, "seccomp");
    writeFileSync(this.#filterFile, filter);
    this.#user = stageUser(join(folder, "etc"));
    // Boxes may be made under another user id. It can pass through the folder, but not list it.
    chmodSync(folder, 0o711);
  }

  /** Proves that a box can be made here. `folder` is the session's, which holds all that boxes are shown. */
  static async open(folder: string, signal?: AbortSignal): Promise<Bubblewrap> {
    const filter = seccompFilter();
    if (!IS_LINUX || !filter) {
      throw new InputError("the sandbox needs Linux on x64 or arm64. No bot was run.", "no-sandbox");
    }
    const sandbox = new Bubblewrap(folder, filter);
    let { code, errors } = await sandbox.#tryBox(signal);
    if (errors.includes("Unknown option")) {
      sandbox.#isOld = true;
      ({ code, errors } = await sandbox.#tryBox(signal));
    }
    if (code === 0) return sandbox;
    throw new InputError(
      [
        `the sandbox does not work on this machine, so no bot was run. Bubblewrap said: ${errors.trim()}`,
        "It needs user namespaces. Check the sysctl settings user.max_user_namespaces (above 0) and kernel.unprivileged_userns_clone (1). On Ubuntu, bwrap needs an AppArmor profile: see the manual's Security page. Containers often forbid user namespaces.",
      ].join("\n"),
      "no-sandbox",
    );
  }

  command(request: RunRequest): Command {
    const { writes, builds, memoryMb } = request;
    const { processes, openFiles, scratchMb } = builds ? LIMITS.building : LIMITS.playing;
    const scratchBytes = scratchMb * 2 ** 20;
    const scratch = this.#isOld ? mountedScratch(scratchBytes, this.folder) : sizedScratch(scratchBytes);
    const reads = beyondSystem([...request.reads, this.#prlimit]);
    const path = [...(builds ? [dirname(request.words[0])] : []), SYSTEM_PATH].join(":");
    const env = { PATH: path, TMPDIR: "/tmp", LANG: "C.UTF-8", ...BOX_USER, ...request.env };
    const box = [
      [this.#bwrap, "--unshare-all", "--unshare-user", "--die-with-parent", "--new-session"],
      // The filter refuses user namespaces too.
      this.#isOld ? [] : ["--disable-userns"],
      ["--cap-drop", "ALL", "--seccomp", "3", "--hostname", "arena"],
      Object.entries(env).flatMap(([name, value]) => ["--setenv", name, value]),
      this.#system,
      ["--proc", "/proc", ...scratch.mounts],
      this.#user,
      showReadOnly(reads),
      writes ? ["--bind", writes, writes] : [],
      // The box's root is memory too, and would otherwise take files of any total size. Through /proc, a bot could
      // stop being the kernel's first victim.
      ["--remount-ro", "/proc", "--remount-ro", "/"],
      ["--chdir", request.cwd, "--", this.#prlimit, `--nproc=${processes}`, `--nofile=${openFiles}`],
      [`--fsize=${scratchBytes}`, "--core=0", "--", ...request.words],
    ].flat();
    const needed = [...reads, join(this.folder, "etc"), ...scratch.needs, ...(writes ? [writes] : [])];
    return {
      words: [...this.#dropRoot(needed), ...scratch.before, ...box],
      cwd: "/",
      env: {},
      extraInput: this.#filterFile,
      memoryMb,
    };
  }

  /** Gives a bot's command a working directory that it can write in. `home` is its finished copy. */
  withWritableCwd(command: Command, home: string): Command {
    const { words } = command;
    const at = words.indexOf("--chdir");
    const links = linkIntoWorkingFolder(home);
    if (!links) return command;
    const cwd = join(WORKING_FOLDER, relative(home, words[at + 1]));
    return { ...command, words: words.toSpliced(at, 2, ...links, "--chdir", cwd) };
  }

  #tryBox(signal: AbortSignal | undefined): Promise<ToolResult> {
    const trial = this.command({ words: ["true"], cwd: "/", reads: [this.folder], memoryMb: 64 });
    return runTool(trial, { timeoutMs: 30_000, signal });
  }

  /** Root is exempt from the limit on processes, so root makes its boxes as nobody. */
  #dropRoot(paths: readonly string[]): string[] {
    if (!this.#setpriv) return [];
    const drop = [this.#setpriv, "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--"];
    // But nobody cannot reach a runtime under /root. So first, still as root, an outer layer covers each closed
    // folder with an open one that holds just what is needed.
    const needed = [...paths, this.#bwrap].map((path) => realpathSync(path));
    const hidden = needed.filter((path) => closedAncestor(path));
    if (hidden.length === 0) return drop;
    const closed = new Set(hidden.flatMap((path) => closedAncestor(path) ?? []));
    const covers = [...closed].flatMap((folder) => ["--tmpfs", folder]);
    const shown = hidden.flatMap((path) => ["--dir", dirname(path), "--bind", path, path]);
    return [this.#bwrap, "--die-with-parent", "--dev-bind", "/", "/", ...covers, ...shown, "--", ...drop];
  }
}
