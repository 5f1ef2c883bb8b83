// The host of an SDK bot inside WebAssembly's sandbox. It and the game are loaded once, into an image.
import type { Game, Settings } from "@arena/game";
import { botSideOf } from "@arena/game/internal";
import { HostCall, host, type InsideNode } from "@arena/wasm";
import { defaultExport } from "../../system/bundles/default-export";
import { describeThrowing } from "../find-bot";
import { BotServer, botSideOfRules } from "./bot-server";

const node: InsideNode = Reflect.get(globalThis, "__arenaNode");

/** Its host gives it one whole line at a time. */
function read(): string | null {
  let line = "";
  while (!line.endsWith("\n")) {
    const more: string = host(HostCall.Read);
    if (more === "") return null;
    line += more;
  }
  return line;
}

/** Loads the game, and gives the function that plays a match. */
export function load(gameFile: string, settings: Settings): (bundle: string) => never {
  const game = gameFile.endsWith(".json")
    ? botSideOf(JSON.parse(host(HostCall.LoadText, gameFile)))
    : botSideOfRules(defaultExport(node.runModule(gameFile)) as Game);
  return (bundle) => {
    const server = new BotServer({
      read,
      write: (fd, text) => host(HostCall.Write, fd, text),
      exit: (status) => host(HostCall.Exit, status) as never,
      load: () => node.runModule(bundle),
      crash: (thrown, when) =>
        host(HostCall.Crash, when + describeThrowing(thrown), String(Object(thrown).stack)) as never,
      // A pattern would take most of a light bot's time here, so its host leaves one space between words.
      split: (line) => line.trim().split(" "),
      callRules: (work) => work(),
      runMicrotasks: () => host(HostCall.RunJobs),
    });
    node.sendOutputTo(server.log);
    return server.serve(game, settings);
  };
}
