import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import { MAX_TEAM_SIZE } from "../../core/options";
import type { Slip } from "../../roster/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { Pending } from "../parts/basics";
import { Form, TextField } from "../parts/form";
import { ClassList } from "./class-list";
import { ChangeLog, CoTeachers } from "./co-teachers";
import { People } from "./people";
import { Slips } from "./slips";

function OwnTeams() {
  const { teamSize } = useContestState().contest;
  const note =
    teamSize > 1
      ? `Whoever you have not put in a team can make one of up to ${teamSize}, which others join with its code.`
      : "Set this above 1 to let entrants make teams themselves, each with a code.";
  return (
    <Section title="Teams that entrants make" note={note}>
      <Form
        inline
        submit="Set"
        onSubmit={({ size }) => request("PATCH /api/admin", { teamSize: Number(size) })}
      >
        <TextField
          key={teamSize}
          label="Most people in a team"
          name="size"
          type="number"
          min={1}
          max={MAX_TEAM_SIZE}
          defaultValue={String(teamSize)}
        />
      </Form>
    </Section>
  );
}

/** The organiser's page for a class: its list, slips, teams and groups, and the other teachers. */
export function PeoplePage() {
  useTitle("People");
  const list = useLive("GET /api/admin/people", {});
  const [slips, setSlips] = useState<Slip[]>([]);
  if (!list.value) return <Pending of={list} />;
  const { people, url } = list.value;
  // Slips that have not been printed yet stay, unless a newer one has taken their place.
  const addSlips = (fresh: Slip[]): void =>
    setSlips((old) => [...fresh, ...old.filter(({ id }) => !fresh.some((one) => one.id === id))]);
  return (
    <>
      <header class="title">
        <div>
          <h1>People</h1>
          <a href={to.admin}>Back to the contest's controls</a>
        </div>
      </header>
      <div class="columns">
        <div class="stack">
          <ClassList onSlips={addSlips} />
          {slips.length > 0 && (
            <Slips key={slips[0].password} slips={slips} url={url} onDone={() => setSlips([])} />
          )}
          <People people={people} onSlips={addSlips} />
        </div>
        <div class="stack">
          <OwnTeams />
          <CoTeachers />
          <ChangeLog />
        </div>
      </div>
    </>
  );
}
