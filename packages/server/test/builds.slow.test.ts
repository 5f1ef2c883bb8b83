import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test, vi } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { shareBuildsWith } from "../../../test/support/kept-builds";
import { testWith } from "../../../test/support/programs";
import { startContest } from "./support";

const playground = () => folderWith({ "index.html": "the editor" });
const bot = (body) => `#include "boulders.h"\nvoid init() {}\nint play(const State&) { ${body} }\n`;

test("without the compiler, the editor has no C++", async () => {
  vi.stubEnv("ARENA_TOOLS", folderWith());
  onTestFinished(() => void vi.unstubAllEnvs());
  const { as, visitor } = await startContest({ playground: playground() });
  expect((await visitor.get("/api/contest")).editorLanguages).toEqual(["python", "typescript"]);
  expect((await (await as("ada")).send("POST", "/api/builds", { text: bot("") })).code).toBe(
    "wrong-language",
  );
});

testWith("clang")("drafts are built for those who are signed in, within a quota", async () => {
  const { as, admin, visitor, dir } = await startContest({ playground: playground() });
  shareBuildsWith(dir);
  const ada = await as("ada");
  const build = (text, who = ada) => who.send("POST", "/api/builds", { text });
  expect((await build(bot(""), visitor)).code).toBe("not-signed-in");
  expect((await build("x".repeat(2 ** 20 + 1))).code).toBe("too-large");

  const { json } = await build(bot(""));
  expect(WebAssembly.validate(gunzipSync(Buffer.from(json.module, "base64")))).toBe(true);
  expect(json.messages).toMatch(/^bot\.cpp:3:\d+: warning: non-void function does not return a value/);
  expect((await build("int main() {}")).json).toEqual({
    module: null,
    messages: 'It must have the line #include "boulders.h".',
  });
  for (let count = 2; count < 15; count++) expect((await build(bot(""))).json).toEqual(json);
  expect((await build(bot(""))).code).toBe("too-often");

  await admin.patch("/api/admin", { languages: ["python"] });
  expect((await build(bot(""), await as("bob"))).code).toBe("wrong-language");
});
