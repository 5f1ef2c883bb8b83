// Reads as much of a Cargo project as it takes to build one that has no outside crates with rustc alone.
import { existsSync, readdirSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { InputError } from "@arena/game";
import { isFile } from "../../system/files";
import { parseToml } from "../../system/toml";
import type { Project, ProjectFolder } from "../driver";
import { brokenBot } from "../errors";
import { readSource } from "../file-set";
import { broughtProgram } from "../projects";

export const CARGO_FILE = "Cargo.toml";
const BUILD_TOOLS = /cargo|rustc/;

/** What rustc must be told of a package. */
export interface CargoPackage {
  flags: string[];
  env: Record<string, string>;
  /** The library beside its program, if it has one. */
  library?: { name: string; path: string };
}

const isRust = (name: string): boolean => /\.rs$/i.test(name);

/** Whether a folder is Cargo's target/, or lies in it. */
export function isCargoOutput(path: string): boolean {
  if (isFile(path)) return false;
  const parts = path.split(sep);
  const at = parts.lastIndexOf("target");
  return at > 0 && isFile([...parts.slice(0, at), CARGO_FILE].join(sep));
}

function defaultFeatures(features: Record<string, unknown>): string[] {
  const enabled = new Set(Object.hasOwn(features, "default") ? ["default"] : []);
  for (const name of enabled) for (const other of [features[name] ?? []].flat()) enabled.add(String(other));
  return [...enabled];
}

/** @param has - Whether the package has a file. */
export async function parseCargoFile(text: string, has: (path: string) => boolean): Promise<CargoPackage> {
  const table = await parseToml(text).catch((error) => {
    throw error instanceof InputError ? brokenBot(`${CARGO_FILE}: ${error.message}`) : error;
  });
  const [about, lib] = [Object(table.package), Object(table.lib)];
  const crates = Object.keys(Object(table.dependencies));
  const beyondRustc =
    (crates.length > 0 && `the ${crates.length > 1 ? "crates" : "crate"} ${crates.slice(0, 5).join(", ")}`) ||
    (about.build !== false && has(about.build ?? "build.rs") && "a build script");
  if (beyondRustc) {
    throw brokenBot(
      `it needs ${beyondRustc}, and Arena builds only plain Rust. Run "cargo build --release" for this system after the last edit, and enter the folder with its target/release.`,
    );
  }
  const [name, version, edition] = [
    about.name ?? "bot",
    about.version ?? "0.0.0",
    about.edition ?? "2015",
  ].map(String);
  const library = {
    name: String(lib.name ?? name).replaceAll("-", "_"),
    path: String(lib.path ?? "src/lib.rs"),
  };
  return {
    flags: [
      `--edition=${edition}`,
      ...defaultFeatures(Object(table.features)).map((one) => `--cfg=feature="${one}"`),
    ],
    env: { CARGO_PKG_NAME: name, CARGO_PKG_VERSION: version },
    ...(has(library.path) && { library }),
  };
}

function filesBelow(folder: string, below: string): string[] {
  if (!existsSync(join(folder, below))) return [];
  return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
    const path = posix.join(below, entry.name);
    return entry.isDirectory() ? filesBelow(folder, path) : entry.isFile() ? path : [];
  });
}

function findCargoProject(folder: ProjectFolder): Project | undefined {
  const { path, list } = folder;
  const inSource = filesBelow(path, "src");
  const text = readSource(join(path, CARGO_FILE), CARGO_FILE);
  const declared = [...text.matchAll(/^\[\[bin]][^[]*?^[ \t]*path\s*=\s*["']([^"'\n]+)/gm)].map(([, one]) =>
    posix.normalize(one),
  );
  const binaries = inSource.filter((one) => /^src\/bin\/([^/]+\.rs|[^/]+\/main\.rs)$/.test(one));
  const mains = [...new Set([...declared, "src/main.rs", ...binaries])].filter(
    (one) => !one.startsWith("..") && isFile(join(path, one)),
  );
  const sources = [CARGO_FILE, ...inSource, ...mains];
  for (const place of ["", "target/release", "target/debug"]) {
    const programs = existsSync(join(path, place)) ? list(place).programs : [];
    const program = broughtProgram(
      folder,
      programs.map((name) => posix.join(place, name)),
      sources,
      BUILD_TOOLS,
    );
    if (program) return { main: program };
  }
  const main = mains.find((one) => /(^|\/)bot(\/main)?\.rs$/.test(one)) ?? mains[0];
  return main ? { main, rivals: mains.filter((one) => one !== main) } : undefined;
}

/** A Cargo project's main source, or the program that a folder of Rust sources brings ready built. */
export function findRustProject(folder: ProjectFolder): Project | undefined {
  const { sources, programs, builtPrograms } = folder.list("");
  if (!sources.every(isRust)) return undefined;
  if (isFile(join(folder.path, CARGO_FILE))) return findCargoProject(folder);
  if (programs.length + builtPrograms.length === 0) return undefined;
  const all = [...readdirSync(folder.path), ...filesBelow(folder.path, "src")].filter(isRust);
  const main =
    all.length > 0 &&
    folder.isOneBot &&
    broughtProgram(folder, [...programs, ...builtPrograms], all, BUILD_TOOLS);
  return main ? { main } : undefined;
}
