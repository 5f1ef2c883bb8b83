import { InputError } from "@arena/game";
import type { BuildOptions, BuildResult } from "esbuild";
import pLimit from "p-limit";

/** esbuild has one process, which a source can end by nesting too deeply. With one build at a time, it is known whose. */
const oneAtATime = pLimit(1);

/** @throws esbuild's own failure, which has `errors`, or an `InputError`. */
export async function runEsbuild<Options extends BuildOptions>(
  options: Options,
): Promise<BuildResult<Options>> {
  const { build, stop } = await import("esbuild").catch(() => {
    throw new InputError(
      "TypeScript and JavaScript sources need the full installation of Arena, which has esbuild.",
      "missing-program",
    );
  });
  /** Undefined if the process ended. The next build then starts another. */
  const attempt = (given: BuildOptions) =>
    build(given).catch((error) => {
      if (error.errors) throw error;
      return stop().then(() => undefined);
    });
  return oneAtATime(async () => {
    // The first time, the system may have ended it.
    const result = (await attempt(options)) ?? (await attempt(options));
    if (result) return result as BuildResult<Options>;
    if (await attempt({ stdin: { contents: "" }, write: false }))
      throw new InputError("its code is nested too deeply, or is too large, to be bundled.", "broken-bot");
    throw new InputError("esbuild does not run on this machine. No bot is at fault.", "machine-fault");
  });
}
