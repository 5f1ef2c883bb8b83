import { InputError } from "@arena/game";
import { findProgram } from "../find-program";

/** The path of a program that boxes are made with. */
export function requireProgram(name: string, debianPackage: string): string {
  const path = findProgram(name);
  if (path) return path;
  throw new InputError(
    `the sandbox needs ${name}, which is not on the PATH. Install the package ${debianPackage} ("apt install ${debianPackage}"). No bot was run.`,
    "no-sandbox",
  );
}
