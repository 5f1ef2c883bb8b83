import { plural, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import type { LadderInfo } from "../../ladder/routes";
import { to } from "../addresses";
import { type ContestState, useContestState, useTitle } from "../live/contest-state";
import { useLive } from "../live/use-live";
import { LatestMatches } from "../matches/latest-matches";
import { Countdown } from "../parts/countdown";
import { Pending } from "../parts/states";
import { HowItWorks } from "../rules/how-it-works";
import { LadderTable } from "./ladder-table";

/** What this reader most likely wants to do. */
function nextStep({ contest: { phase, isJoinable }, me }: ContestState): [words: string, address: string] {
  if (phase === "over") return ["See who won", to.finals];
  if (me?.role === "organiser") return ["Run the contest", to.admin];
  if (phase !== "open") return ["Follow the finals", to.finals];
  if (me) return [me.status?.mayHandIn ? "Hand in your bot" : "See your page", to.mine];
  return isJoinable ? ["Join the contest", to.join] : ["Sign in", to.signIn];
}

export function describeLadder({ standings, matches }: LadderInfo): string {
  const entrants = standings.filter(({ isHouse }) => !isHouse).length;
  return `${plural(entrants, "entrant")} with a bot · ${plural(matches, "match", "matches")} played`;
}

function Hero() {
  const state = useContestState();
  const { title, gameTitle } = state.contest;
  const [words, address] = nextStep(state);
  return (
    <header class="hero">
      <div>
        <h1>{visible(title)}</h1>
        <p class="summary">Write a program that plays {gameTitle}, and see how far it climbs.</p>
        <p class="actions">
          <a class="pill gold" href={address}>
            {words}
          </a>
          <a class="pill clear" href={to.rules}>
            Read the rules
          </a>
        </p>
      </div>
      <Countdown />
    </header>
  );
}

/** The first page. */
export function LadderPage() {
  useTitle("Ladder");
  const { me, contest } = useContestState();
  const ladder = useLive("GET /api/ladder", {});
  return (
    <>
      <Hero />
      <div class="columns">
        <Section
          title="Ladder"
          note={
            ladder.value && `${describeLadder(ladder.value)}. It is for practice: only the finals decide.`
          }
        >
          {ladder.value ? <LadderTable ladder={ladder.value} /> : <Pending of={ladder} />}
        </Section>
        <div class="stack">
          {!me && contest.phase === "open" && <HowItWorks />}
          <LatestMatches rivals={ladder.value?.standings ?? []} />
        </div>
      </div>
    </>
  );
}
