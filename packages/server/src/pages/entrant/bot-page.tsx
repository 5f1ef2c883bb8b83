import { Mascot, Missing, Name, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { nameKey } from "../../accounts/names";
import { to } from "../addresses";
import { FinalsPlace } from "../finals/finals-page";
import { StandingStats } from "../ladder/standing";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { BotMatches } from "../matches/bot-matches";
import { Pending } from "../parts/basics";
import { Challenge } from "./challenge";
import { Versions } from "./versions";

/** Anybody's bot, as far as the reader may see it. */
export function BotPage({ typedName }: { typedName: string }) {
  const { me } = useContestState();
  const ladder = useLive("GET /api/ladder", {});
  // An entrant who is not on the ladder still has a list of matches.
  const { value: latest, failure } = useLive("GET /api/matches", { entrant: typedName, limit: 1 });
  // The server ignores letter case in a name, but answers with the stored one, which the lists below look for.
  const bots = [...(ladder.value?.standings ?? []), ...(latest?.matches[0]?.players ?? [])];
  const name = bots.find((bot) => nameKey(bot.name) === nameKey(typedName))?.name ?? typedName;
  useTitle(name);
  if (failure?.code === "not-found")
    return (
      <Missing title="No such bot" cause={`nobody here is called "${name}". They may have been renamed.`} />
    );
  if (!ladder.value) return <Pending of={ladder} />;

  const { standings } = ladder.value;
  const standing = standings.find((row) => row.name === name);
  const isMine = name === me?.entry;
  return (
    <>
      <header class="title">
        <Mascot seat={standing?.isHouse ? 1 : 0} />
        <div>
          <h1>
            <Name of={name} />
          </h1>
          <p class="quiet">
            {!standing &&
              `It is not on the ladder${ladder.value.isFrozen ? " as it stood at the freeze" : ""}. `}
            {standing?.isHouse && `A house bot. ${visible(standing.description ?? "")}`}
            {isMine && <a href={to.mine}>This is you. Go to your own page.</a>}
          </p>
        </div>
      </header>
      <FinalsPlace name={name} />
      {standing && (
        <div class="stats">
          <StandingStats standing={standing} ladder={ladder.value} />
        </div>
      )}
      {standing && me?.role === "entrant" && !isMine && <Challenge opponents={[name]} />}
      {me?.role === "organiser" && !standing?.isHouse && (
        <Section title="Versions" note="Only organisers and this entrant see these.">
          <Versions entrant={name} />
        </Section>
      )}
      <BotMatches name={name} rivals={standings} />
    </>
  );
}
