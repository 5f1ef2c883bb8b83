import { formatNumber, Names, plural, visible } from "@arena/ui";
import { type Column, Section, Standings } from "@arena/ui/results";
import type { LadderInfo } from "../../ladder/routes";
import { forGroup, to } from "../addresses";
import { type ContestState, useContestState, useLive, useTitle } from "../live/use-live";
import { LatestMatches } from "../matches/match-list";
import { Badge, Empty, Pending } from "../parts/basics";
import { Countdown } from "../parts/countdown";
import { LADDER_SCALE } from "../parts/format";
import { GroupChoice } from "../parts/group-choice";
import { useSliding } from "../parts/use-sliding";
import { HowItWorks } from "../rules/how-it-works";
import { Badges, type Standing } from "./standing";

type Row = Omit<Standing, "rating"> & { rating: Standing["rating"] | null };

const COLUMNS: Column<Row>[] = [
  { title: "Version", cell: ({ isHouse, versionNumber }) => (isHouse ? "" : versionNumber), extra: true },
  { title: "Matches", cell: ({ matches }) => formatNumber(matches), extra: true },
];

const GROUP: Column<Row> = { title: "Group", cell: ({ group }) => visible(group ?? ""), extra: true };

function LadderTable({ ladder: { standings }, withGroups }: { ladder: LadderInfo; withGroups: boolean }) {
  const rows = standings.map((row) => ({ ...row, rating: row.matches > 0 ? row.rating : null }));
  const table = useSliding("tbody tr", standings);
  if (rows.length === 0) return <Empty>Nobody is on the ladder yet. The first working bot goes here.</Empty>;
  return (
    <div class="ladder stack" ref={table}>
      <Names among={standings.map(({ name }) => name)}>
        <Standings
          standings={rows}
          columns={withGroups ? [GROUP, ...COLUMNS] : COLUMNS}
          scale={LADDER_SCALE}
          tags={(row) => <Badges of={row} />}
          linkTo={to.bot}
        />
      </Names>
      <ul class="key footnote quiet">
        <li>
          A bot that is rated 100 above another takes about 64% of the points between them. Its range narrows
          as it plays.
        </li>
        <li>
          <Badge>house</Badge> comes with the game, so that you always have a bot to beat next.
        </li>
        <li>
          <Badge tone="good">new</Badge> has played few matches, so its rating is provisional and may still
          jump.
        </li>
      </ul>
    </div>
  );
}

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
export function LadderPage({ group }: { group?: string }) {
  useTitle("Ladder");
  const { me, contest } = useContestState();
  const ladder = useLive("GET /api/ladder", { group });
  const groups = ladder.value?.groups ?? [];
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
          <GroupChoice
            withAll
            groups={groups}
            chosen={group}
            onChoose={(one) => location.assign(forGroup(to.ladder, one))}
          />
          {ladder.value ? (
            <LadderTable ladder={ladder.value} withGroups={groups.length > 0 && group === undefined} />
          ) : (
            <Pending of={ladder} />
          )}
        </Section>
        <div class="stack">
          {!me && contest.phase === "open" && <HowItWorks />}
          <LatestMatches rivals={ladder.value?.standings ?? []} />
        </div>
      </div>
    </>
  );
}
