import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "vitest";
import { hasClang } from "../../packages/runner/src/system/clang-package";

const PROGRAMS = {
  compiler: { names: ["g++", "clang++"], install: "g++ or clang++" },
  clang: { install: "the compiler for WebAssembly, with arena add cpp", find: () => hasClang() && "clang" },
  python: { names: ["python3", "python"], install: "Python 3" },
  gymnasium: {
    names: ["python3", "python"],
    install: "Gymnasium, with pip install gymnasium",
    works: (python) => spawnSync(python, ["-c", "from gymnasium.vector import AutoresetMode"]).status === 0,
  },
  mypy: { names: ["mypy"], install: "mypy, with pip install mypy" },
  pyflakes: { names: ["pyflakes", "pyflakes3"], install: "Pyflakes, with pip install pyflakes" },
  java: { names: ["javac"], install: "a JDK, such as default-jdk-headless" },
  rust: { names: ["rustc"], install: "rustc" },
  cargo: { names: ["cargo"], install: "Cargo" },
  go: { names: ["go"], install: "Go, such as golang-go" },
  git: { names: ["git"], install: "git" },
  // The headless shell is the same engine without the browser's windows, and opens a page in half the time.
  chromium: {
    names: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    install: "Chromium",
  },
  firefox: { names: ["firefox-esr", "firefox"], install: "Firefox", only: ["linux"] },
  geckodriver: { names: ["geckodriver"], install: "geckodriver, from conda-forge", only: ["linux"] },
  webkit: { names: ["WebKitWebDriver"], install: "webkit2gtk-driver", only: ["linux"] },
  xvfb: { names: ["xvfb-run"], install: "xvfb and xauth", only: ["linux"] },
  bubblewrap: { names: ["bwrap"], install: "bubblewrap", only: ["linux"] },
  redis: { names: ["redis-server", "valkey-server"], install: "redis-server", only: ["linux", "darwin"] },
  shell: {
    names: ["sh"],
    install: "a POSIX shell and its basic commands",
    only: ["linux", "darwin"],
    works: (shell) => spawnSync(shell, ["-c", "command -v chmod"]).status === 0,
  },
};

/** The full path of a system program, or undefined. Set ARENA_TEST_CHROMIUM (and so on) to choose one. */
export function findProgram(program) {
  const chosen = process.env[`ARENA_TEST_${program.toUpperCase()}`];
  if (chosen) return chosen;
  if (!existsHere(program)) return undefined;
  if (PROGRAMS[program].find) return PROGRAMS[program].find() || undefined;
  for (const name of PROGRAMS[program].names) {
    for (const folder of (process.env.PATH ?? "").split(delimiter)) {
      const path = join(folder, process.platform === "win32" ? `${name}.exe` : name);
      try {
        accessSync(path, constants.X_OK);
        if (PROGRAMS[program].works?.(path) ?? true) return path;
      } catch {}
    }
  }
  return undefined;
}

function existsHere(program) {
  return PROGRAMS[program].only?.includes(process.platform) ?? true;
}

/**
 * `test`, for tests that need system programs. Where one is missing, the test is skipped under a
 * name that says what to install. Under CI it fails, unless this system cannot have the program.
 */
export function testWith(...programs) {
  const missing = programs.filter((program) => !findProgram(program));
  if (missing.length === 0) return test;
  const advice = `install ${missing.map((program) => PROGRAMS[program].install).join(" and ")}`;
  const standIn = (name) =>
    test(`${name} (${advice})`, (context) => {
      if (process.env.CI && missing.every(existsHere)) throw new Error(`This test cannot run: ${advice}.`);
      console.warn(`Skipped "${name}": ${advice}.`);
      context.skip(advice);
    });
  return Object.assign(standIn, { each: () => standIn, for: () => standIn });
}
