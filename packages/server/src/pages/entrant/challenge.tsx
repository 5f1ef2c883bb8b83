import { Icon, Name, visible } from "@arena/ui";
import { Section, useRemembered } from "@arena/ui/results";
import { useState } from "preact/hooks";
import { to } from "../addresses";
import { request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Waiting } from "../parts/basics";
import { Form } from "../parts/form";

interface Asked {
  id: number;
  opponent: string;
}

function Progress({ id, opponent }: Asked) {
  const { value } = useLive("GET /api/challenges/:id", { id });
  if (value?.status !== "done") {
    return (
      <Waiting>
        Your match against <Name of={opponent} /> is next in line…
      </Waiting>
    );
  }
  if (value.match === null) return <p class="complaint">That match could not be played. Try again.</p>;
  return (
    <a class="pill main wraps" href={to.match(value.match)}>
      <Icon name="play" />
      <span>
        Watch your match against <Name of={opponent} />
      </span>
    </a>
  );
}

/** Asks for an unrated match against one of `opponents`, of which `suggested` is chosen at first. */
export function Challenge({ opponents, suggested }: { opponents: string[]; suggested?: string }) {
  const { contest, me } = useContestState();
  const [asked, setAsked] = useRemembered<Asked | null>("challenge", null);
  const [chosen, choose] = useState(suggested);
  const opponent = opponents.find((name) => name === chosen) ?? opponents[0];
  const isLadderOver = contest.phase === "finals" || contest.phase === "over" || contest.isSeasonOver;
  if (opponents.length === 0 || me?.isDisqualified || isLadderOver) return null;

  async function challenge(): Promise<void> {
    const { id } = await request("POST /api/challenges", { opponent });
    setAsked({ id, opponent });
  }
  return (
    <Section title="Challenge" note="One match, right now, just to see. It changes nobody's rating.">
      <Form inline submit={opponents.length > 1 ? "Challenge" : "Challenge this bot"} onSubmit={challenge}>
        {opponents.length > 1 && (
          <div class="field">
            <select
              aria-label="Opponent"
              value={opponent}
              onChange={(event) => choose(event.currentTarget.value)}
            >
              {opponents.map((name) => (
                <option key={name} value={name}>
                  {visible(name)}
                </option>
              ))}
            </select>
          </div>
        )}
      </Form>
      <div role="status">{asked && <Progress {...asked} />}</div>
    </Section>
  );
}
