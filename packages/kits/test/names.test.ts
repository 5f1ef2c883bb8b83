import { z } from "@arena/game/define";
import { expect, test } from "vitest";
import { generateKit, KIT_LANGUAGES, kitMainFile } from "../src";
import { gameWith, kitGameOf } from "./games";

const kitOf = (members, language) => [...generateKit(kitGameOf(gameWith(members)), language).values()][0];
const typesOf = (members) =>
  kitOf(members, "typescript")
    .match(/(?<=^export (interface|type) )\w+/gm)
    .slice(0, -2);
const point = () => z.object({ x: z.int(), y: z.int() });

test.each([
  ["after its field", { lastMove: point() }, ["LastMove"]],
  ["after its title", { lastMove: point().meta({ title: "grid point" }) }, ["GridPoint"]],
  ["in the singular", { enemies: z.array(point()) }, ["Enemy"]],
  ["as an item of what has no singular", { hand: z.array(point()) }, ["HandItem"]],
  ["as a cell", { board: z.array(z.array(z.enum(["a"]).nullable())) }, ["BoardCell"]],
  ["once for equal shapes", { goal: point(), walls: z.array(point().describe("A wall")) }, ["Goal"]],
  ["once, whatever the bounds", { a: z.object({ x: z.int().min(1) }), b: z.object({ x: z.int() }) }, ["A"]],
  ["apart from the kit's own", { result: point() }, ["GameResult"]],
  [
    "after its owner too, if the name is taken",
    { kind: z.enum(["a"]), unit: z.object({ kind: z.enum(["b"]) }) },
    ["Kind", "UnitKind", "Unit"],
  ],
  [
    "by a title before a field",
    { card: point(), top: z.enum(["a"]).meta({ title: "Card" }) },
    ["ViewCard", "Card"],
  ],
])("a type is named %s", (_, fields, names) => {
  expect(typesOf({ view: z.object(fields) })).toEqual(names);
});

test("shapes that differ only in a field called min are different types", () => {
  const view = z.object({ a: z.object({ min: z.int() }), b: z.object({ min: z.string() }) });
  expect(typesOf({ view })).toEqual(["A", "B"]);
});

test("Python's attributes are in snake case, and one that hides its key quotes it", () => {
  const keys = ["myHTTPPort2", "café", "class", "2nd", "🂡", "my_x", "myX"];
  const kit = kitOf({ view: z.object(Object.fromEntries(keys.map((key) => [key, z.boolean()]))) }, "python");
  expect(kit).toContain(`
    my_http_port2: bool
    cafe: bool
    class_: bool
    _2nd: bool
    field5: bool
    """The rules call it "🂡"."""
    my_x: bool
    my_x2: bool
    """The rules call it "myX"."""
    legal_actions: list[int]
`);
});

test.each([
  ["four-in-a-row", "four-in-a-row.ts four_in_a_row.py four_in_a_row.h FourInARowBot.java four_in_a_row.rs"],
  ["time", "time.ts time_game.py time_game.h TimeBot.java time.rs"],
  ["match", "match.ts match.py match.h MatchBot.java match_game.rs"],
  ["lambda", "lambda.ts lambda_game.py lambda.h LambdaBot.java lambda.rs"],
  ["arena-kit", "arena-kit.ts arena_kit_game.py arena_kit_game.h ArenaKitBot.java arena_kit_game.rs"],
])("the kits of %s are %s", (game, files) => {
  expect(KIT_LANGUAGES.map((language) => kitMainFile(game, language)).join(" ")).toBe(files);
});

test.each([
  ["my", "class Starter extends MyBot"],
  ["game", "class GameBot extends SdkBot<"],
])("in a game called %s, no TypeScript class extends itself", (name, declaration) => {
  const files = generateKit(kitGameOf(gameWith({ name })), "typescript");
  expect([...files.values()].join("")).toContain(declaration);
});

test("a game cannot have the name of its starters", () => {
  expect(() => kitOf({ name: "starter" }, "java")).toThrow('a game called "starter" cannot have kits');
});
