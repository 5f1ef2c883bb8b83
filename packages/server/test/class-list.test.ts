import { Random } from "@arena/game";
import { describe, expect, test } from "vitest";
import { readList } from "../src/roster/read-list";
import { recognise } from "../src/roster/recognise";

const read = async (content) =>
  (await readList(Buffer.from(content), "class.csv")).rows.map(({ realName, team, group }) => [
    realName,
    team,
    group,
  ]);

const CLEAN = "name,team,group\nZoë Park,Red,9A\nSam Lee,,9A\n";

test.each([
  ["semicolons, as much of Europe saves it", CLEAN.replaceAll(",", ";")],
  ["tabs in UTF-16", Buffer.from(`\ufeff${CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
  ["the Windows code page", Buffer.from(CLEAN, "latin1")],
  [
    "a title, empty rows and empty columns",
    "Year 9,,,\n\nName,Team,Group,\n,,,\nZoë Park , Red,9A,\n\nSam Lee,-,9A,\n",
  ],
  [
    "other headings in another order",
    "Class,Surname,First name,Pair,Notes\n9A,Park,Zoë,Red,x\n9A,Lee,Sam,,\n",
  ],
  ["two lists pasted together", "name,team,group\nZoë Park,Red,9A\nName,Team,Group\nSam Lee,,9A"],
])("a list is read with %s", async (_, content) => {
  expect(await read(content)).toEqual([
    ["Zoë Park", "Red", "9A"],
    ["Sam Lee", null, "9A"],
  ]);
});

test.each([
  ["Year 9\n\nname,team\nAda,Red\n\n,Blue", /^Row 6: it has no name/],
  ["name,team\nLovelace, Ada,Red", /^Row 2: it has more cells than there are headings/],
  ["name,team\nAda,#N/A", /^Row 2: the team is #N\/A/],
  ["name,team\nAda,Red\nTotal,1", /^Row 3: "Total" does not look like a name/],
  [`name,team\nAda,${"x".repeat(41)}`, /^Row 2: the team .* 1 to 40 characters/],
  ['name,team\nAda,Red\n"Bob,Red\nCy,Red', /not valid CSV, from row 3 on/],
  ["name,team,Team\nAda,Red,Blue", /2 columns for the team/],
  ["Ada\nBob", /expected a column with the heading "Name"/],
  ["name\n", /nobody under them/],
  ["PK\u0003\u0004\0\0", /save it as CSV/],
])("%j is refused", (content, message) => expect(read(content)).rejects.toThrow(message));

test("whatever is in a cell comes out as it went in", async () => {
  const random = new Random(1);
  const word = () =>
    `x${Array.from({ length: 6 }, () => random.pick([...`ab,;"'=é李 `])).join("")}y`.replace(/ +/g, " ");
  for (let run = 0; run < 200; run++) {
    const rows = Array.from({ length: 4 }, () => [word(), word(), word()]);
    const [delimiter, ending] = [random.pick([",", ";", "\t"]), random.pick(["\n", "\r\n", "\r"])];
    const line = (cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(delimiter);
    expect(await read([["name", "team", "group"], ...rows].map(line).join(ending))).toEqual(rows);
  }
});

describe("who a row is", () => {
  /** People and rows are written "name,team,group,id". @returns The index of each row's person, or -1. */
  async function match(known, listed) {
    const rowsOf = async (lines) =>
      (await readList(Buffer.from(["name,team,group,id", ...lines].join("\n")), "")).rows;
    const people = (await rowsOf(known)).map((row) => ({ ...row, teamKey: row.team?.toLowerCase() ?? null }));
    const rows = await rowsOf(listed);
    const matches = recognise(rows, people);
    return rows.map((row) => people.indexOf(matches.get(row)));
  }

  test.each([
    ["another case and order", ["Ada Lovelace"], ['"LOVELACE, ada"'], [0]],
    ["another accent is another name", ["Zoë"], ["Zoe"], [-1]],
    ["namesakes in two groups", ["Sam,,9A", "Sam,,9B"], ["Sam,Red,9B", "Sam,Red,9A"], [1, 0]],
    [
      "namesakes, of whom one changes team",
      ["Sam,Red,9A", "Sam,Blue,9A"],
      ["Sam,Green,9A", "Sam,Red,9A"],
      [1, 0],
    ],
    [
      "namesakes with ids, whose zeros are lost",
      ["Sam,,9A,01", "Sam,,9A,02"],
      ["Sam,,9B,2", "Sam,,9A,1"],
      [1, 0],
    ],
    ["a new namesake", ["Sam,,9A"], ["Sam,,9B", "Sam,,9A"], [-1, 0]],
    ["a new namesake with another id", ["Sam,,9A,1"], ["Sam,,9B,2"], [-1]],
    ["a change of group", ["Sam,,9A", "Ada,,9A", "Bo,,9A"], ["Sam,,9B", "Ada,,9A"], [0, 1]],
    ["a class that moves up", ["Sam,,9A", "Ada,,9A"], ["Sam,,10A", "Ada,,10A"], [0, 1]],
    ["a corrected name", ["Jon Snow,,9A,7"], ["John Snow,,9A,7"], [0]],
    [
      "an id that only numbers the rows",
      ["Sam Lee,,9A,1", "Al Fox,,9A,2"],
      ["Sam Roe,,9B,1", "Bo Ng,,9A,2"],
      [-1, -1],
    ],
  ])("%s", async (_, known, listed, expected) => expect(await match(known, listed)).toEqual(expected));

  test.each([
    [
      "a row that is there twice",
      ["Ada"],
      ["Sam,Red,9A", "Bo", "sam,red,9a"],
      /^Row 4: nothing tells .* row 2/,
    ],
    [
      "a name from a class that the list lacks",
      ["Sam,,9A", "Ada,,9A"],
      ["Bo,,9B", "Sam,,9B"],
      /^Row 3: it is not clear/,
    ],
    [
      "namesakes who both change team",
      ["Sam,Red", "Sam,Blue"],
      ["Sam,Green", "Sam,Gold"],
      /^Row 2: it is not clear/,
    ],
    ["a name whose id has changed", ["Sam,,9A,1"], ["Sam,,9A,2"], /^Row 2: .* with the id "1"/],
  ])("%s is in doubt", (_, known, listed, message) => expect(match(known, listed)).rejects.toThrow(message));
});
