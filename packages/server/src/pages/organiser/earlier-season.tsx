import { Section } from "@arena/ui/results";
import type { RenderableProps } from "preact";
import type { EntrantInfo } from "../../entrants/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useContestState } from "../live/use-live";
import { ActionButton } from "../parts/form";
import { Copies } from "./copies";
import { Entrants } from "./entrants";
import { Marks } from "./marks";

/** The end of a season reveals nothing by itself. */
function Secrets() {
  const { isFrozen, phase } = useContestState().contest;
  if (!isFrozen && phase !== "finals") return null;
  return (
    <Section title="Still secret" note="Entrants see this season only as far as they could when it ended.">
      <div class="actions">
        {phase === "finals" && (
          <a class="pill" href={to.show}>
            Show the finals
          </a>
        )}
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
