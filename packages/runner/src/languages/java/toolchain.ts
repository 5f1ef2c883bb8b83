import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "../../system/find-program";
import { runTool } from "../../system/run-tool";
import { candidates, installedBeside, missingTool, type Tool } from "../toolchain";

const OLDEST = 11;
const ADVICE = `Install a JDK: "apt install default-jdk-headless" on Debian or Ubuntu, or one from adoptium.net.`;

export interface Java extends Tool {
  version: string;
}

/** Debian, Ubuntu and Fedora keep an installation's settings in /etc, and link to them. */
function settingsFolders(): string[] {
  const names = existsSync("/etc") ? readdirSync("/etc") : [];
  return names.filter((name) => /^(java|crypto-policies)(-|$)/.test(name)).map((name) => `/etc/${name}`);
}

/** The Java of JAVA_HOME, or else that on the PATH. It is asked where it lives, since that may be a shim. */
export async function findJava(): Promise<Java> {
  const { JAVA_HOME } = process.env;
  for (const words of candidates("JAVA", [...(JAVA_HOME ? [join(JAVA_HOME, "bin", "java")] : []), "java"])) {
    const question = [...words, "-XshowSettings:properties", "-version"];
    const env = process.env as Record<string, string>;
    const { errors } = await runTool({ words: question, cwd: process.cwd(), env }, { timeoutMs: 30_000 });
    const [home, version = ""] = ["home", "version"].map(
      (name) => new RegExp(`^ +java\\.${name} = (.+?)\r?$`, "m").exec(errors)?.[1],
    );
    const java = home && Number.parseInt(version, 10) >= OLDEST && findProgram(join(home, "bin", "java"));
    if (!java) continue;
    const needs = [...installedBeside(java, ["bin", "lib", "conf", "release"]), ...settingsFolders()];
    return { words: [realpathSync(java)], needs, version };
  }
  throw missingTool("JAVA", `Java ${OLDEST} or later`, ADVICE);
}

/** The compiler beside that Java, so that it makes classes which that Java can run. */
export function compilerOf({ words, ...rest }: Java): Java {
  const javac = findProgram(join(dirname(words[0]), "javac"));
  if (!javac) throw missingTool("JAVA", "Java with its compiler", ADVICE);
  return { ...rest, words: [javac] };
}

/**
 * For a Java that a bot starts by itself. Left alone, it sizes its heap by the machine's memory, and would pass the
 * bot's limit before it collected any garbage.
 */
export function javaDefaults(memoryMb: number): Pick<Tool, "env" | "needs"> {
  return {
    env: { JAVA_TOOL_OPTIONS: `-XX:MaxRAM=${memoryMb}m -XX:MaxRAMPercentage=75` },
    needs: settingsFolders(),
  };
}
