import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runEsbuild } from "../src/system/bundles/esbuild";
import { processTree } from "../src/system/proc";

/** Ends esbuild as a source that is nested too deeply does, without the gigabyte of stack that that takes. */
function endEsbuild() {
  for (const pid of processTree(process.pid))
    if (readFileSync(`/proc/${pid}/comm`, "utf8") === "esbuild\n") process.kill(pid, "SIGKILL");
  return new Promise(() => {});
}

test.runIf(process.platform === "linux")("a source that ends esbuild is blamed, and no other", async () => {
  const sound = { stdin: { contents: "console.log(1)" }, write: false };
  const fatal = { ...sound, plugins: [{ name: "fatal", setup: (build) => build.onStart(endEsbuild) }] };
  const [blamed, other] = await Promise.allSettled([runEsbuild(fatal), runEsbuild(sound)]);
  expect(blamed.reason.code).toBe("broken-bot");
  expect(other.value.outputFiles[0].text).toBe("console.log(1);\n");
});
