import { resolveSettings } from "@arena/game";
import { defineGame, z } from "@arena/game/define";
import { renderMarkdown } from "@arena/support/markdown";
import { expect, test } from "vitest";
import { generateRulesPage } from "../src/rules-page";

function pageOf(members, title = "Hunt") {
  const rules = { start: () => ({}), toMove: () => [], see: () => ({}), play() {}, winner: () => null };
  const game = defineGame({ name: "hunt", rulesVersion: 1, ...rules, ...members });
  return generateRulesPage({ ...game, title, shapes: game.shapes(resolveSettings(game, {})) });
}

test("the page has every field, case and setting, with its bounds", () => {
  const page = pageOf({
    settings: {
      size: { description: "the width of the wood", default: 9, min: 5, max: 20 },
      map: { description: "where the trees are", default: "open", choices: ["open", "dense"] },
    },
    view: ({ size }) =>
      z.object({
        tracks: z
          .array(z.object({ x: z.int().min(0).max(size), isFresh: z.boolean() }))
          .max(3)
          .describe("what you have found"),
        wind: z.enum(["east", "west"]).nullable(),
      }),
    action: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("wait") }).describe("Stay put"),
      z.object({ kind: z.literal("go"), steps: z.int().min(1).max(2) }),
    ]),
  });
  expect(page).toContain(`
- **tracks**: What you have found. It is a list of at most 3 items, each an object with these fields.
  - **x**: It is a whole number from 0 to 9.
  - **isFresh**: It is true or false.
- **wind**: It is nothing, or "east" or "west".
`);
  expect(page).toContain(`
It is one of these, told apart by **kind**.

- "wait": Stay put.
- "go"
  - **steps**: It is a whole number from 1 to 2.

## Settings

- **size**: The width of the wood. It is a whole number from 5 to 20, and by default 9.
- **map**: Where the trees are. It is "open" or "dense", and by default "open".
`);
});

test("an author's text stays text", () => {
  const view = z.object({ a_b_c: z.boolean().describe("2*3*4 <b> [x](y)\n# z") });
  const html = renderMarkdown(pageOf({ view, action: z.boolean() }, "*Hunt*"), (address) => address);
  expect(html).toContain(">*Hunt*</h");
  expect(html).toContain("<strong>a_b_c</strong>: 2*3*4 &lt;b&gt; [x](y) # z.");
});
