// One game holds many random shapes with awkward names, so that each compiler runs once.
import { join } from "node:path";
import { z } from "@arena/game/define";
import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { testWith } from "../../../test/support/programs";
import { generateKit, KIT_LANGUAGES } from "../src";
import { cardTable, gameWith, kitGameOf } from "./games";
import { buildBot, kitFolder, runTool, TOOLCHAINS } from "./toolchains";

const SEED = 27;
const SDK_TYPES = join(import.meta.dirname, "../../bot-sdk/dist/standalone/index.d.ts");

const AWKWARD_NAMES = [
  ...[
    "",
    " ",
    "_",
    "+",
    "-",
    "2",
    "2nd",
    "🂡",
    "🂢",
    "字",
    "é",
    "e",
    "a b",
    "a_b",
    "aB",
    "ab",
    "AB",
    "a-b",
    "e o f",
  ],
  ...[
    "class",
    "Self",
    "self",
    "None",
    "lambda",
    "goto",
    "errno",
    "unix",
    "NULL",
    "mro",
    "list",
    "int",
    "str",
  ],
  ...[
    "__init__",
    "legal_actions",
    "View",
    "Settings",
    "Action",
    "that",
    "other",
    "answer",
    "field1",
    '"',
    "\\",
  ],
];
const AWKWARD_TEXTS = [
  ...["*/ int x;", "/* open", "ends in \\", "ends in ??/", '""" + 1', 'ends in "', "\\u000a }", "\\N{x} \\U"],
  ...[
    "one\ntwo\r\u2028three\0",
    "@deprecated <b> &",
    "@ts-expect-error",
    "\u202eright to left",
    "{{name}} $& $1",
  ],
  `A long one, with emoji 🂡. ${"It goes on \\ ".repeat(20)}`,
];

/** Every word that the kits' own code uses, any of which a game might use too. */
const KIT_WORDS = [
  ...new Set(
    KIT_LANGUAGES.flatMap((language) => [...generateKit(kitGameOf(cardTable), language).values()])
      .map((source) => source.replace(/"""[\s\S]*?"""|\/\*[\s\S]*?\*\/|(\/\/|# ).*/g, ""))
      .flatMap((code) => code.match(/\b[A-Za-z]\w*/g)),
  ),
];

const name = fc.constantFrom(...AWKWARD_NAMES);
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 4 });
const notes = fc.record(
  { title: name, description: fc.constantFrom(...AWKWARD_TEXTS) },
  { requiredKeys: [] },
);

// Each of these gives a schema together with the arbitrary of its values.
const plain = fc.constantFrom(
  { schema: z.int32(), values: fc.integer() },
  { schema: z.int(), values: fc.maxSafeInteger() },
  {
    schema: z.number(),
    values: fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0),
  },
  { schema: z.boolean(), values: fc.boolean() },
  {
    schema: z.string(),
    values: fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constant("\0 %41+=")),
  },
);
const enumOf = (texts) => ({ schema: z.enum(texts), values: fc.constantFrom(...texts) });
const literalOf = (text) => ({ schema: z.literal(text), values: fc.constant(text) });
const listOf = (item) => ({ schema: z.array(item.schema), values: fc.array(item.values, { maxLength: 3 }) });
const nullableOf = (inner) => ({
  schema: inner.schema.nullable(),
  values: fc.option(inner.values, { freq: 3 }),
});
function objectOf(fields) {
  const each = (part) => Object.fromEntries(fields.map(([key, field]) => [key, field[part]]));
  return { schema: z.object(each("schema")), values: fc.record(each("values"), { noNullPrototype: true }) };
}
function unionOf(tag, cases) {
  const objects = cases.map(([text, fields]) => objectOf([...fields, [tag, literalOf(text)]]));
  const schemas = objects.map(({ schema }) => schema);
  return {
    schema: z.discriminatedUnion(tag, schemas),
    values: fc.oneof(...objects.map(({ values }) => values)),
  };
}

function anyShape(depth) {
  const keyed = (value, minLength) =>
    fc.uniqueArray(fc.tuple(name, value), { minLength, maxLength: 3, selector: ([key]) => key });
  const inner = depth > 0 && anyShape(depth - 1);
  const nested = inner && [
    inner.map(listOf),
    inner.map(nullableOf),
    keyed(inner, 1).map(objectOf),
    fc.tuple(name.filter(Boolean), keyed(keyed(inner, 0), 1)).map(([tag, cases]) => unionOf(tag, cases)),
  ];
  return fc
    .tuple(fc.oneof(plain, names.map(enumOf), ...(nested || [])), notes)
    .map(([{ schema, values }, meta]) => ({ schema: schema.meta(meta), values }));
}

const whole = { schema: z.int32(), values: fc.integer() };
const lowerWords = [...KIT_WORDS.filter((word) => /^[a-z]+$/.test(word)), ...AWKWARD_NAMES];
const titled = KIT_WORDS.filter((word) => /^[A-Z][a-z]/.test(word)).map((title) => {
  const { schema, values } = enumOf(["a"]);
  return [title, { schema: schema.meta({ title }), values }];
});
// Java's constructors take at most 255 arguments.
const inObjects = (fields) =>
  Array.from({ length: Math.ceil(fields.length / 200) }, (_, at) =>
    objectOf(fields.slice(200 * at, 200 * at + 200)),
  );

const shapes = [
  ...fc.sample(anyShape(3), { seed: SEED, numRuns: 30 }),
  ...inObjects(lowerWords.map((word) => [word, listOf(whole)])),
  ...inObjects(titled),
  enumOf([...new Set(lowerWords)]),
];
const action = unionOf(
  "type",
  shapes.map((shape, index) => [`case${index}`, [["value", shape]]]),
);
const viewKey = name.filter((key) => key !== "legal_actions");
const view = objectOf(
  fc.sample(fc.tuple(viewKey, anyShape(2)), { seed: SEED + 1, numRuns: 10 }).concat([["count", whole]]),
);
const game = gameWith({ title: AWKWARD_TEXTS.join(" "), view: view.schema, action: action.schema });

const actions = shapes.flatMap(({ values }, index) =>
  fc.sample(values, { seed: SEED, numRuns: 6 }).map((value) => ({ type: `case${index}`, value })),
);
const views = fc.sample(view.values, { seed: SEED, numRuns: actions.length });

for (const [language, { program }] of Object.entries(TOOLCHAINS)) {
  testWith(program)(
    `any value comes back from the ${language} starter, when it is the only legal action`,
    () => {
      const turns = actions.map(
        (only, turn) => `turn ${game.formatView({ ...views[turn], legalActions: [only] })} turn=${turn}`,
      );
      const { answers, stderr } = buildBot(game, language)(["start 1 100", ...turns]);
      expect(stderr.replace(/^@turn.*\s*/gm, "")).toBe("");
      expect(answers.slice(1).map((line) => game.parseAction(line.toLowerCase().split(" ")))).toEqual(
        actions,
      );
    },
  );
}

testWith("mypy", "pyflakes")("the Python kit passes mypy and pyflakes", () => {
  for (const folder of [game, gameWith({})].map((one) => kitFolder(one, "python"))) {
    runTool(folder, "pyflakes", "starter.py", "trial.py");
    runTool(folder, "mypy", "--strict", "starter.py", "trial.py");
  }
});

test("the TypeScript kit's types take those values, and no others", () => {
  const folder = kitFolder(game, "typescript", {
    "values.ts": `import type { View } from "./trial";
      export const good: View = ${JSON.stringify({ ...views[0], legalActions: actions })};
      export const bad: View = { ...good, count: "1" };`,
  });
  const files = ["values.ts", "starter.ts", "starter.js"].map((file) => join(folder, file));
  const { options } = ts.convertCompilerOptionsFromJson(
    {
      ...{ strict: true, checkJs: true, noImplicitOverride: true, noUnusedLocals: true, noEmit: true },
      ...{
        module: "Preserve",
        lib: ["ES2022"],
        types: [],
        paths: { "@arena/bot-sdk": [SDK_TYPES] },
      },
    },
    folder,
  );
  const errors = ts.getPreEmitDiagnostics(ts.createProgram(files, options));
  expect(errors.map(({ messageText }) => messageText)).toEqual([
    "Type 'string' is not assignable to type 'number'.",
  ]);
});
