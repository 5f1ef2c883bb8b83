import { join } from "node:path";
import { InputError } from "@arena/game";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/support/folders";
import { readContestFile } from "../src/options/contest-file";

const GAME = 'game = "boulders"\n';
const WHOLE = `${GAME}title = "Café cup"
join-code = 1234
deadline = 2030-06-01 15:00:00+02:00
house-bots = ["random"]
rules = "rules.md"
memory = 512
public_url = "https://arena.example.org"

[settings]
games = 6000

[finals]
format = "swiss"

[quotas]
upload-mb = 1.5
`;

const read = (text, files) =>
  readContestFile(join(folderWith({ "contest.toml": text, ...files }), "contest.toml"));

test.each([
  ["as it is typed", WHOLE],
  ["as Notepad saves it", Buffer.from(`\ufeff${WHOLE.replaceAll("\n", "\r\n")}`, "utf16le")],
])("a file %s gives its options", async (_, text) => {
  expect(await read(text, { "rules.md": "# Rules" })).toEqual({
    game: "boulders",
    cwd: expect.any(String),
    contestFiles: { "contest.toml": expect.any(String), "rules.md": expect.any(String) },
    title: "Café cup",
    joinCode: "1234",
    deadline: new Date(Date.UTC(2030, 5, 1, 13)),
    houseBots: ["random"],
    rules: "# Rules",
    rulesFile: expect.stringMatching(/rules\.md$/),
    memoryMb: 512,
    publicUrl: "https://arena.example.org",
    settings: { games: 6000 },
    finals: { format: "swiss" },
    quotas: { uploadMb: 1.5 },
  });
});

test.each(["2030-06-01 15:00:00", "2030-06-01T15:00", '"2030-06-01 15:00"'])(
  "the time %s, with no offset, is this machine's own",
  async (time) => expect((await read(`${GAME}freeze = ${time}`)).freeze).toEqual(new Date(2030, 5, 1, 15)),
);

test.each([
  ["", /contest.toml: the key "game" is missing/],
  [`${GAME}dedline = 1`, /no key "dedline".*"?deadline/],
  [`${GAME}[finals]\ntitle = "x"`, /Move it above \[finals\]/],
  [`${GAME}[settings]\ndeadline = 2030-06-01 15:00:00`, /Move it above \[settings\]/],
  [`${GAME}deadline = 2030-06-01`, /deadline must be a date and time/],
  [`${GAME}deadline = "01/06/2030 15:00"`, /deadline must be a date and time, such as .*01\/06\/2030/],
  [`${GAME}deadline = "2030-02-30 15:00"`, /deadline must be a date and time/],
  [`${GAME}deadline = 2030-02-30 15:00:00`, /deadline is on 2030-02-30, and there is no such day/],
  [`${GAME}port = 80.5`, /port must be a whole number from 0 to 65,535/],
  [`${GAME}public-url = "https://example.org/arena"`, /public-url must be an address with no path/],
  [`${GAME}[quotas]\nupload-mb = 100`, /quotas.upload-mb must be a number from 0.001 to 64/],
  [`${GAME}rules = "missing.md"`, /missing.md/],
  [`${GAME}title = Spring cup`, /line 2 .* Text goes in quotes/],
])("%j is refused", (text, message) => expect(read(text)).rejects.toThrow(message));

test("any key with any value gives options, or an error that names the file", async () => {
  const key = fc.constantFrom(
    ..."title dir port deadline house-bots time memory rules public-url join-code settings".split(" "),
    ..."finals finals.rounds quotas.entrants settings.games constructor __proto__ finals.__proto__.x".split(
      " ",
    ),
  );
  const value = fc.oneof(
    fc.constantFrom(
      ..."true nan inf -1 0.5 [] [[1]] {} [{a=1}] 12:00:00 2030-01-01 99999999999999999999".split(" "),
    ),
    fc.string({ unit: "binary-ascii" }).map((text) => JSON.stringify(text)),
  );
  const property = fc.asyncProperty(key, value, async (name, text) => {
    const outcome = await read(`${GAME}${name} = ${text}`).catch((error) => error);
    if (outcome instanceof InputError) expect(outcome.message).toContain("contest.toml: ");
    else expect(outcome).toMatchObject({ game: "boulders" });
  });
  await fc.assert(property, { seed: 16, numRuns: 300 });
});

test("a contest is opened to all by public = true, and by nothing that only looks like that", async () => {
  expect((await read('game = "boulders"\npublic = true')).public).toBe(true);
  await expect(read('game = "boulders"\npublic = "false"')).rejects.toThrow(
    'public must be true or false, without quotes, got "false"',
  );
});
