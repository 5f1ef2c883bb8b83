import { Section } from "@arena/ui/results";
import type { RenderableProps } from "preact";
import type { EntrantInfo } from "../../entrants/routes";
import { forGroup, to } from "../addresses";
import { request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { ActionButton } from "../parts/form";
import { groupLabel } from "../parts/group-choice";
import { Copies } from "./copies";
import { Entrants } from "./entrants";
import { Marks } from "./marks";

function SecretShow({ group }: { group?: string }) {
  const { value: finals } = useLive("GET /api/finals", { group });
  if (!finals || finals.isRevealed) return null;
  return (
    <a class="pill" href={forGroup(to.show, group)}>
      Show the finals{group !== undefined && `: ${groupLabel(group)}`}
    </a>
  );
}

/** A link to each show whose podium is still to come. */
function SecretShows() {
  const groups = useLive("GET /api/finals", {}).value?.groups;
  if (groups?.length === 0) return <SecretShow />;
  return (
    <>
      {groups?.map((group) => (
        <SecretShow key={group} group={group} />
      ))}
    </>
  );
}

/** The end of a season reveals nothing by itself. */
function Secrets() {
  const { isFrozen, phase } = useContestState().contest;
  if (!isFrozen && phase !== "finals") return null;
  return (
    <Section title="Still secret" note="Entrants see this season only as far as they could when it ended.">
      <div class="actions">
        {phase === "finals" && <SecretShows />}
        {isFrozen && (
          <ActionButton task={() => request("PATCH /api/admin", { freeze: null })}>
            End the freeze
          </ActionButton>
        )}
      </div>
    </Section>
  );
}

/** The organiser's page of a season that is over. Its children stand at the side. */
export function EarlierSeason({ entrants, children }: RenderableProps<{ entrants: EntrantInfo[] }>) {
  return (
    <>
      <header class="title">
        <h1>Organise</h1>
      </header>
      <div class="columns">
        <div class="stack">
          <Secrets />
          <Marks />
          <Entrants entrants={entrants} />
          <Copies />
        </div>
        <div class="stack">{children}</div>
      </div>
    </>
  );
}
