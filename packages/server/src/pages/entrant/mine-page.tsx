import { compareText } from "@arena/game/internal/text";
import { BotLink, Mascot, Name, Section } from "@arena/viewer/internal/parts";
import { to } from "../addresses";
import { type Standing, StandingStats } from "../ladder/standing";
import { useLive } from "../live/use-live";
import { BotMatches } from "../matches/bot-matches";
import { Countdown } from "../parts/countdown";
import { Pending } from "../parts/states";
import { HowItWorks } from "../rules/how-it-works";
import { useSituation, useTitle } from "../shell/context";
import { Challenge } from "./challenge";
import { HandIn } from "./hand-in";
import { Starters } from "./starters";
import { VERSIONS_A_PAGE, Versions } from "./versions";

/** What to aim for next, in a line. */
function Goal({
  standing,
  standings,
  hasBot,
}: {
  standing?: Standing;
  standings: Standing[];
  hasBot: boolean;
}) {
  const { contest, me } = useSituation();
  if (me?.isDisqualified) return <>Your bot is out of the contest.</>;
  if (contest.phase !== "open")
    return hasBot ? <a href={to.finals}>Follow the finals</a> : <>No working bot came in time.</>;
  if (!hasBot) return <>You have no bot on the ladder yet. A starter gets you there in a minute.</>;
  if (contest.isFrozen) return <>Your bot is playing, but its place is a secret for now.</>;
  if (!standing || standing.matches === 0) return <>Your bot is waiting for its first match.</>;
  if (standing.rank === 1) return <>You top the ladder. Can you stay there?</>;
  return (
    <>
      The bot to beat next is <BotLink name={standings[standing.rank - 2].name} linkTo={to.bot} />.
    </>
  );
}

/** An entrant's own page. */
export function MinePage({ name }: { name: string }) {
  useTitle("My bot");
  const ladder = useLive("GET /api/ladder", {});
  const list = useLive("GET /api/versions", { limit: VERSIONS_A_PAGE });
  if (!ladder.value || !list.value) return <Pending of={ladder.value ? list : ladder} />;

  const [{ standings }, { versions }] = [ladder.value, list.value];
  const standing = standings.find((row) => row.name === name);
  // A frozen ladder may name an older version, and the newest versions may not reach back to the active one.
  const playing =
    versions.find(({ isActive }) => isActive) ??
    (standing && { id: standing.version, number: standing.versionNumber });
  const opponents = standings.map((row) => row.name).filter((other) => other !== name);
  return (
    <>
      <header class="title mine">
        <Mascot seat={0} />
        <div>
          <h1>
            <Name of={name} />
          </h1>
          <p>
            <Goal standing={standing} standings={standings} hasBot={playing !== undefined} />
          </p>
        </div>
        <Countdown />
      </header>
      {standing && (
        <div class="stats">
          <StandingStats standing={standing} among={standings.length} />
        </div>
      )}
      <div class="columns">
        <div class="stack">
          {!playing && <Starters />}
          <HandIn versions={versions} playing={playing?.number} />
          {playing && <BotMatches name={name} playing={playing} />}
        </div>
        <div class="stack">
          {versions.length > 0 && (
            <Section title="Versions" note="The one that is playing at the deadline goes to the finals.">
              <Versions />
            </Section>
          )}
          {playing ? (
            <>
              <Challenge
                opponents={opponents.sort(compareText)}
                suggested={standing && standings[standing.rank - 2]?.name}
              />
              <Starters />
            </>
          ) : (
            <HowItWorks />
          )}
        </div>
      </div>
    </>
  );
}
