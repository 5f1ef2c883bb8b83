// Prepares a game's code for the sandbox, where a fault in it must be told with its place.

import { SDK_SOURCE } from "@arena/runner/internal";
import { eachMapping, TraceMap } from "@jridgewell/trace-mapping";
import ts from "typescript";
import { LOOP_CHECK, type OwnGameCode } from "../description";

type Places = OwnGameCode["places"];

function placesIn(map: string): Places {
  const places: Places = {};
  eachMapping(new TraceMap(map), ({ generatedLine, source, originalLine }) => {
    // A source map holds URLs.
    if (source && !source.includes(SDK_SOURCE))
      places[generatedLine] ??= `${decodeURI(source)}:${originalLine}`;
  });
  return places;
}

/** Puts a check in each loop that the author wrote. No line moves, so `places` still holds. */
function withLoopChecks(code: string, places: Places): string {
  const file = ts.createSourceFile("game.js", code, ts.ScriptTarget.Latest);
  let checked = "";
  let copied = 0;
  const insert = (position: number, text: string): void => {
    checked += code.slice(copied, position) + text;
    copied = position;
  };
  const visit = (node: ts.Node): void =>
    ts.forEachChild(node, (child) => {
      const isBody = ts.isIterationStatement(node, false) && child === node.statement;
      const isChecked = isBody && file.getLineAndCharacterOfPosition(child.pos).line + 1 in places;
      if (isChecked) insert(child.pos, ` { ${LOOP_CHECK}();`);
      visit(child);
      if (isChecked) insert(child.end, " }");
    });
  visit(file);
  return checked + code.slice(copied);
}

/** @param kit - The source of the game's TypeScript kit. */
export function packCode(name: string, bundle: { code: string; map: string }, kit: string): OwnGameCode {
  const places = placesIn(bundle.map);
  return {
    name,
    module: withLoopChecks(bundle.code, places),
    places,
    kit: ts.transpile(kit, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS }),
  };
}
