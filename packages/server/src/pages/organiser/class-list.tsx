import { plural, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import type { PersonInfo, RosterResult, Slip } from "../../roster/routes";
import { request } from "../live/request";
import { Form, TextField } from "../parts/form";

/** More names than this are counted. */
const NAMED = 12;

function listSome(lines: string[]): string {
  const rest = lines.length > NAMED ? `, and ${lines.length - NAMED} more` : "";
  return visible(lines.slice(0, NAMED).join(", ") + rest);
}

const describeMove = ({ realName, team, group }: PersonInfo): string =>
  `${realName} (now ${[team ?? "alone", group].filter(Boolean).join(", ")})`;

function Outcome({ result: { accounts, unlisted, columns } }: { result: RosterResult }) {
  const added = accounts.filter(({ password }) => password);
  const moved = accounts.filter(({ hasMoved }) => hasMoved);
  const [teams, groups] = (["team", "group"] as const).map((column) => {
    const count = new Set(accounts.flatMap((one) => one[column] ?? [])).size;
    const heading = columns[column];
    return heading === null
      ? `It has no column for ${column}s.`
      : `Its column "${visible(heading)}" makes ${plural(count, column)}.`;
  });
  return (
    <>
      <p>
        <b>
          The list has {plural(accounts.length, "person", "people")}: {added.length} new, and {moved.length}{" "}
          moved.
        </b>{" "}
        {teams} {groups}
      </p>
      {moved.length > 0 && <p>Moved: {listSome(moved.map(describeMove))}.</p>}
      {unlisted.length > 0 && (
        <p>
          Not on this list, and left as they were: {listSome(unlisted.map(({ realName }) => realName ?? ""))}.
        </p>
      )}
    </>
  );
}

/** Where the organiser hands in a class list, and reads what came of it. */
export function ClassList({ onSlips }: { onSlips(slips: Slip[]): void }) {
  const [result, setResult] = useState<RosterResult>();
  const [tries, setTries] = useState(0);
  async function handIn({ file }: Record<string, unknown>): Promise<void> {
    setResult(undefined);
    // A browser will not send a file that has changed since it was chosen, so it must be chosen again.
    const taken = await request("POST /api/admin/roster", { file: file as File }).finally(() =>
      setTries(tries + 1),
    );
    setResult(taken);
    onSlips(taken.accounts.filter(({ password }) => password));
  }
  return (
    <Section
      title="Class list"
      note='A CSV file with a column "name", and if you like "team" and "group". Handing it in again adds and updates, and resets nobody.'
    >
      <Form inline submit="Hand in the list" onSubmit={handIn}>
        <TextField key={tries} label="The list's file" name="file" type="file" accept=".csv,.tsv,.txt" />
      </Form>
      <div role="status" class="stack">
        {result && <Outcome result={result} />}
      </div>
    </Section>
  );
}
