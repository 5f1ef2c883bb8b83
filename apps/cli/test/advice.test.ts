// Every command's help is laid out alike, and every flag that it tells people to type is one that it takes.
import { readdirSync, readFileSync } from "node:fs";
import { Command } from "commander";
import ts from "typescript";
import { expect, test } from "vitest";
import { ADVICE } from "../src/advice";

const SOURCES = new URL("../src/", import.meta.url);
const program = new Command("arena");
for (const file of readdirSync(new URL("commands", SOURCES)))
  program.addCommand((await import(`../src/commands/${file.replace(".ts", "")}.ts`)).command);
const flagsOf = new Map(program.commands.map((one) => [one.name(), one.options.map(({ long }) => long)]));

/** The flags in a text that neither `command` has, nor a command that the text names. */
function unknownFlags(text, command) {
  const named = [...flagsOf.keys()].filter((name) => text.includes(`arena ${name} `));
  const known = [command, ...named].flatMap((name) => flagsOf.get(name));
  return (text.match(/(?<![\w-])--[a-z][a-z\d-]*/g) ?? []).filter((flag) => !known.includes(flag));
}

/** The sentences in a source file, and in the files that it prints with. */
function sentencesIn(url) {
  const sentences = [];
  const visit = (node) => {
    if (ts.isImportDeclaration(node)) {
      const imported = new URL(`${node.moduleSpecifier.text}.ts`, url);
      const isOurs = node.moduleSpecifier.text.startsWith(".");
      if (isOurs && /\/(commands|terminal|contest)\//.test(imported.href.slice(SOURCES.href.length - 1)))
        sentences.push(...sentencesIn(imported));
    } else if (ts.isStringLiteralLike(node)) sentences.push(node.text);
    else if (ts.isTemplateExpression(node))
      sentences.push(node.head.text + node.templateSpans.map(({ literal }) => literal.text).join(""));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("source.ts", readFileSync(url, "utf8"), ts.ScriptTarget.Latest, true));
  // A lone flag is a word of a command line that is put together elsewhere.
  return sentences.filter((sentence) => sentence.trim().includes(" "));
}

test("the advice for each error's code suits the commands that give it", () => {
  for (const [commands, text] of Object.values(ADVICE).flatMap(Object.entries)) {
    for (const command of commands.split(" ")) {
      expect([...flagsOf.keys()]).toContain(command);
      expect(unknownFlags(text, command), `${command}: ${text}`).toEqual([]);
    }
  }
});

test.each([...flagsOf.keys()])("%s names only flags that exist", (command) => {
  const sentences = sentencesIn(new URL(`commands/${command}.ts`, SOURCES));
  expect(sentences).not.toEqual([]);
  expect(sentences.filter((text) => unknownFlags(text, command).length > 0)).toEqual([]);
});

test.each(program.commands.map((command) => [command.name(), command]))(
  "the help of %s has the usual layout",
  (name, command) => {
    let help = "";
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(
      new RegExp(`^Usage: .*\n\n[A-Z].*\\.\n\n[^]*\nExamples:(\n  arena ${name}\\b.*)+\n$`),
    );
    expect(help.split("\n").filter((line) => line.length > 80)).toEqual([]);
  },
);
