// Java's programs: finding them, and their flags.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../../system/find-program";
import type { Program } from "../driver";
import { ask, findTool, installedBeside, missingTool, type Tool } from "../toolchain";

const OLDEST = 11;
const WANTED = {
  variable: "JAVA",
  what: `Java ${OLDEST} or later`,
  advice: `Install a JDK: "apt install default-jdk-headless" on Debian or Ubuntu, or one from adoptium.net.`,
};

/** What Java holds besides its heap: classes, compiled code and stacks. */
const RUNTIME_MB = 64;
/** One collector thread, whatever the machine's cores, and no file in the temporary folder. */
const SMALL_JVM = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
export const COMPILER_FLAGS = [
  ...[...SMALL_JVM, "-XX:TieredStopAtLevel=1", "-Xmx1g"].map((flag) => `-J${flag}`),
  // No annotation processor of the bot's may run. Joining strings the old way saves time at each start.
  ...["-encoding", "UTF-8", "-g", "-proc:none", "-XDstringConcat=inline"],
];

export function runtimeFlags(memoryMb: number): string[] {
  const heapMb = Math.ceil(Math.max(memoryMb - RUNTIME_MB, memoryMb / 2));
  return [
    ...SMALL_JVM,
    // A small young generation leaves most of the heap in one piece, for large tables.
    ...[`-Xmx${heapMb}m`, `-Xmn${Math.ceil(heapMb / 8)}m`, "-Xss8m"],
    // Java's own warnings would otherwise go to standard output, and be taken for moves.
    ...["-Xlog:disable", "-XX:+DisplayVMOutputToStderr"],
    ...["-ea", "-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8"],
    // The kit seeds Math.random().
    "--add-opens=java.base/java.lang=ALL-UNNAMED",
  ];
}

/** Debian, Ubuntu and Fedora keep an installation's settings in /etc, and link to them. */
function settingsFolders(): string[] {
  const names = existsSync("/etc") ? readdirSync("/etc") : [];
  return names.filter((name) => /^(java|crypto-policies)(-|$)/.test(name)).map((name) => `/etc/${name}`);
}

/** The Java of JAVA_HOME, or else that on the PATH. It is asked where it lives, since that may be a shim. */
export function findJava(): Promise<Tool> {
  const { JAVA_HOME } = process.env;
  return findTool(WANTED, [...(JAVA_HOME ? [join(JAVA_HOME, "bin", "java")] : []), "java"], async (words) => {
    const settings = (await ask([...words, "-XshowSettings:properties", "-version"]))?.errors ?? "";
    const [home, version = ""] = ["home", "version"].map(
      (name) => new RegExp(`^ +java\\.${name} = (.+?)\r?$`, "m").exec(settings)?.[1],
    );
    const java = home && Number.parseInt(version, 10) >= OLDEST && findProgram(join(home, "bin", "java"));
    if (!java) return undefined;
    const needs = [...installedBeside(java, ["bin", "lib", "conf", "release"]), ...settingsFolders()];
    return { words: [realpathSync(java)], needs, version };
  });
}

/** The compiler beside that Java, so that it makes classes which that Java can run. */
export function compilerOf({ words, ...rest }: Tool): Tool {
  const javac = findProgram(join(dirname(words[0]), "javac"));
  if (!javac) throw missingTool({ ...WANTED, what: "Java with its compiler" });
  return { ...rest, words: [javac] };
}

/**
 * For a Java that a bot starts by itself. Left alone, it sizes its heap by the machine's memory, and would pass the
 * bot's limit before it collected any garbage.
 */
export function javaDefaults(memoryMb: number): Pick<Program, "env" | "needs"> {
  return {
    env: { JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memoryMb}m -XX:MaxRAMPercentage=75` },
    needs: settingsFolders(),
  };
}
