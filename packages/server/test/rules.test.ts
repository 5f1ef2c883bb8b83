import { readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { readContestFile } from "@arena/server";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { RulesPages } from "../src/about/rules";
import { startContest } from "./support";

const render = (text) => new RulesPages(text, undefined, ".").pages.get("").trim();

test.each([
  ["a<!-- the answer is 7 -->b", "<p>ab</p>"],
  ["<!--\nfirst\n\nsecond\n-->\n\nb", "<p>b</p>"],
  ["`<!-- code -->`", "<p><code>&lt;!-- code --&gt;</code></p>"],
  ["a<br>b H<sub>2</sub>O <kbd>Esc</kbd>", "<p>a<br>b H<sub>2</sub>O <kbd>Esc</kbd></p>"],
  ["<details open><summary>a</summary>b</details>", "<details open><summary>a</summary>b</details>"],
  ["1 < 2 & ~~3~~", "<p>1 &lt; 2 &amp; <del>3</del></p>"],
  ["- [x] done", "<ul>\n<li>☑ done</li>\n</ul>"],
  ["> [!NOTE]\n> a", "<blockquote>\n<p><strong>Note</strong><br>\na</p>\n</blockquote>"],
  ["[a](https://example.org/?b=1&c=2)", '<p><a href="https://example.org/?b=1&amp;c=2">a</a></p>'],
  ["[a](#who-wins)", '<p><a href="#/rules?at=who-wins">a</a></p>'],
  [
    "# Who's *next*?\n# Whos next",
    `<h1 id="rules-whos-next">Who&#39;s <em>next</em>?</h1>\n<h1 id="rules-whos-next-1">Whos next</h1>`,
  ],
  ['<p style="position:fixed" class="banner" onclick="a()">b</p>', "<p>b</p>"],
  ['[a](javascript:b) <a href="&#106;avascript:b">c</a>', "<p><a>a</a> <a>c</a></p>"],
  ["![a](https://example.org/b.png)", '<p><img alt="a"></p>'],
  ["a<script>b</script><style>c</style><form><input><iframe></iframe></form>", "<p>a</p>"],
])("the rules %j are shown as %j", (text, html) => {
  expect(render(text)).toBe(html);
});

test("the pictures and pages that the rules name are served and backed up, and nothing else is", async () => {
  const folder = folderWith({
    "outside.png": "outside",
    "cup/contest.toml": 'game = "boulders"\nrules = "text/rules.md"',
    "cup/text/rules.md": `![](the%20board.png) <img src="../logo.svg" width="40"> [Tips](more/tips.md#first)
<!-- ![](hidden.png) -->
![](../../outside.png) ![](link.png) ![](../contest.toml) ![](gone.png)`,
    "cup/text/the board.png": "board",
    "cup/text/hidden.png": "hidden",
    "cup/text/answers.md": "answers",
    "cup/text/more/tips.md": "[Back](../rules.md)",
    "cup/logo.svg": "<svg/>",
  });
  symlinkSync(join(folder, "outside.png"), join(folder, "cup/text/link.png"));
  const { game, ...options } = await readContestFile(join(folder, "cup/contest.toml"));
  const { admin, notices, download } = await startContest(options);

  const { html } = await admin.get("/api/rules");
  const pictures = await Promise.all(
    [...html.matchAll(/src="(.*?)"/g)].map(([, path]) => admin.send("GET", path)),
  );
  expect(pictures.map(({ bytes, headers }) => [String(bytes), headers.get("Content-Type")])).toEqual([
    ["board", "image/png"],
    ["<svg/>", "image/svg+xml"],
  ]);
  expect(pictures[1].headers.get("Content-Security-Policy")).toMatch(/^default-src 'none';.* sandbox$/);
  expect(html).toContain('<a href="#/rules?page=tips&amp;at=first">Tips</a>');
  expect((await admin.get("/api/rules?page=tips")).html).toContain('<a href="#/rules">Back</a>');
  for (const path of ["?page=answers", "/pictures/hidden.png"])
    expect((await admin.send("GET", `/api/rules${path}`)).code).toBe("not-found");

  const leftOut = notices.flatMap((notice) => /picture is left out: .*?"(.*?)"/.exec(notice)?.[1] ?? []);
  expect(leftOut).toEqual(["../../outside.png", "link.png", "../contest.toml", "gone.png"]);
  const kept = Object.keys(await download("backup")).filter((name) => name.startsWith("setup/"));
  expect(kept.sort()).toEqual(
    ["contest.toml", "logo.svg", "text/more/tips.md", "text/rules.md", "text/the board.png"].map(
      (name) => `setup/${name}`,
    ),
  );
});

test.each(["boulders", "toonsplat"])("the rules of %s lead to the tutorials", (game) => {
  const file = resolve(`docs/${game}.md`);
  const { pages, warnings } = new RulesPages(readFileSync(file, "utf8"), file, "docs");
  expect(warnings).toEqual([]);
  expect(pages.get("")).toContain('<a href="#/rules?page=first-bot-python">Python</a>');
  expect(pages.get("first-bot-python")).toContain("<h1");
});

test("a contest that is given no rules shows its game's, and warns of nothing in them", async () => {
  const { admin, notices } = await startContest();
  expect((await admin.get("/api/rules")).html).toMatch(/^<h1.*>Boulders<\/h1>/);
  expect(notices.filter((notice) => notice.includes("left out"))).toEqual([]);
});
