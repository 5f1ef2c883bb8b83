// Gets each kind of bot ready to start, and keeps what is slow to make. No bot's own code runs here, though it may be compiled.
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import {
  HOME,
  Image,
  javascriptRuntime,
  prepare,
  programRuntime,
  pythonRuntime,
  type Runtime,
  runJavaScript,
  runProgram,
  runPythonScript,
  type Sandbox,
  withPythonKit,
} from "@arena/wasm";
import { LRUCache } from "lru-cache";
import type { WasmBot } from "../../languages/wasm-launch";

export interface Starter {
  runtime: Runtime;
  /** Runs the bot to its end. */
  start(sandbox: Sandbox): void;
}

const MAX_COMPILED_BYTES = 2 ** 17;
const kept = new LRUCache<string, Runtime>({ max: 32 });

function keep(key: readonly unknown[], make: () => Runtime): Runtime {
  const text = JSON.stringify(key);
  const runtime = kept.get(text) ?? make();
  kept.set(text, runtime);
  return runtime;
}

const readBuilt = (name: string) => readFileSync(join(__dirname, "../wasm", name));
const unpack = (name: string) => gunzipSync(readBuilt(`${name}.gz`), { chunkSize: 2 ** 24 });

function load(language: "python" | "javascript"): { module: WebAssembly.Module; image: Image } {
  const module = new WebAssembly.Module(unpack(`${language}.wasm`));
  return { module, image: new Image(unpack(`${language}.image`)) };
}

function python({ kit }: Extract<WasmBot, { runtime: "python" }>): Starter {
  const bare = (): Runtime =>
    keep(["python"], () => pythonRuntime({ ...load("python"), library: readBuilt("python-library.zip") }));
  if (!kit) return { runtime: bare(), start: runPythonScript };
  const [name, text] = [basename(kit, ".py"), readFileSync(kit)];
  const runtime = keep([name, text.toString()], () => withPythonKit(bare(), name, text));
  return { runtime, start: runPythonScript };
}

function javascript({ sdk, home, main }: Extract<WasmBot, { runtime: "javascript" }>): Starter {
  const bare = (): Runtime =>
    keep(["javascript"], () => {
      const { module, image } = load("javascript");
      return javascriptRuntime(module, image);
    });
  const calling = (name: string) => (sandbox: Sandbox) => {
    const { args, cwd, seed } = sandbox.options;
    runJavaScript(
      sandbox,
      `__arenaNode.begin(...${JSON.stringify([args, cwd, seed])}); ${name}(process.argv[1])`,
    );
  };
  if (!sdk) return { runtime: bare(), start: calling("__arenaNode.runProgram") };
  const withGame = (): Runtime =>
    keep([sdk], () => {
      const [host, game] = ["/arena/host.cjs", `/arena/${basename(sdk.botSideFile)}`];
      const files = {
        [host]: readFileSync(join(__dirname, "wasm-bot-host.cjs")),
        [game]: readFileSync(sdk.botSideFile),
      };
      const code = `var __arenaPlay = __arenaNode.runModule("${host}").load(...${JSON.stringify([game, sdk.settings])})`;
      return prepare(bare(), { files }, (sandbox) => runJavaScript(sandbox, code));
    });
  // Compiling a bundle takes as long as a light bot's match. If it fails, it fails again in the match, which says why.
  const runtime = keep([home], () => {
    const [file, bundle] = [`${HOME}/${main}`, readFileSync(join(home, main))];
    if (bundle.length > MAX_COMPILED_BYTES) return withGame();
    const code = `try { __arenaNode.compile(${JSON.stringify(file)}) } catch {}`;
    return prepare(withGame(), { files: { [file]: bundle } }, (sandbox) => runJavaScript(sandbox, code));
  });
  return { runtime, start: calling("__arenaPlay") };
}

export function starterFor(bot: WasmBot): Starter {
  if (bot.runtime === "python") return python(bot);
  if (bot.runtime === "javascript") return javascript(bot);
  const runtime = keep([bot.module], () => programRuntime(new WebAssembly.Module(readFileSync(bot.module))));
  return { runtime, start: runProgram };
}
