// Writes api/: every public declaration, flag of the command and route of the server. With --check, it compares instead.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { boulders } from "@arena/bots";
import { serveContest } from "@arena/server";
import ts from "typescript";
import { LIBRARIES, manifestOf, ROOT } from "./npm.mjs";

const entries = LIBRARIES.flatMap((folder) => {
  return Object.entries(manifestOf(folder).exports)
    .filter(([subpath, target]) => target.import && !subpath.startsWith("./internal"))
    .map(([subpath, target]) => ({
      name: basename(folder) + subpath.slice(1).replace("/", "-"),
      types: join(ROOT, folder, target.import.types),
    }));
});

const program = ts.createProgram(
  entries.map(({ types }) => types),
  { module: ts.ModuleKind.NodeNext, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

function describeExports(types) {
  const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
  return symbols
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((symbol) =>
      checker.getAliasedSymbol(symbol).declarations.map((declaration) => {
        const text = printer.printNode(ts.EmitHint.Unspecified, declaration, declaration.getSourceFile());
        return ts.isVariableDeclaration(declaration) ? `declare const ${text};` : text;
      }),
    );
}

function describeCommand() {
  const help = (...words) =>
    execFileSync(process.execPath, [join(ROOT, "apps/cli/bin/arena.cjs"), ...words, "--help"], {
      encoding: "utf8",
    });
  const commands = [...help().matchAll(/^ {2}(?!help)(\w+) {2}/gm)].map(([, name]) => name).sort();
  return commands.map((name) => {
    const text = help(name);
    const flags = [...text.matchAll(/^ {2}(--[\w-]+(?: [<[]\S+)?)/gm)].map(([, flag]) => `  ${flag}`).sort();
    return [/^Usage: (.*)/.exec(text)[1], ...flags].join("\n");
  });
}

async function describeRoutes() {
  const dir = mkdtempSync(join(tmpdir(), "arena-api-"));
  const server = await serveContest({ game: boulders, dir, port: 0, houseBots: [], isolation: "process" });
  try {
    const { paths, components } = await (await fetch(`${server.url}/api/openapi.json`)).json();
    return [JSON.stringify({ paths, components }, null, 1)];
  } finally {
    await server.close();
    rmSync(dir, { recursive: true });
  }
}

const reports = [
  ...entries.map(({ name, types }) => [name, describeExports(types)]),
  ["cli", describeCommand()],
  ["openapi", await describeRoutes()],
];
mkdirSync(join(ROOT, "api"), { recursive: true });
for (const [name, parts] of reports) {
  const path = join(ROOT, "api", `${name}.txt`);
  const text = `${parts.join("\n\n")}\n`;
  if (!process.argv.includes("--check")) writeFileSync(path, text);
  else if (!existsSync(path) || readFileSync(path, "utf8") !== text) {
    console.error(
      `The public API differs from api/${name}.txt. Run "npm run api", and check that the change only adds.`,
    );
    process.exitCode = 1;
  }
}
