import { Icon, Mascot, Missing, Name, RootContext, ThemeButton } from "@arena/ui";
import { useKeptPlace, useVisit } from "@arena/ui/page";
import { Memory } from "@arena/ui/results";
import { useContext, useLayoutEffect } from "preact/hooks";
import { useMatches } from "./load";
import { Overview } from "./overview/overview";
import { BotPage } from "./pages/bot-page";
import { PairingPage } from "./pages/pairing-page";
import { ReplayPage } from "./pages/replay-page";
import { ShowPage } from "./pages/show-page";
import { linkTo, type Tournament } from "./tournament";

function Navigation({ home, bots }: { home: string; bots: string[] }) {
  const { switchTheme } = useContext(RootContext);
  return (
    <nav>
      <a class="home" href="#results" aria-label={home}>
        <Mascot seat={0} />
        <b>{home}</b>
      </a>
      {bots.map((name, depth) => (
        <a key={depth} class="crumb" href={depth === 0 ? linkTo(name) : linkTo(bots[0], name)}>
          {depth === 1 && "vs "}
          <Name of={name} />
        </a>
      ))}
      <span class="buttons">
        {bots.length === 0 && (
          <a class="pill" href="#show">
            <Icon name="play" /> Present
          </a>
        )}
        <ThemeButton onClick={switchTheme} />
      </span>
    </nav>
  );
}

/** The results site. Its address chooses the page: the overview, a bot, a pairing, a replay or the show. */
export function Site({ tournament }: { tournament: Tournament }) {
  const visit = useVisit();
  const { address, place } = visit;
  const named = ["bot", "vs"].flatMap((key) => address.get(key) ?? []);
  const stranger = named.find((name) => !tournament.names.includes(name));
  const bots = stranger === undefined ? named : [];
  const [bot, opponent] = bots;
  const stage = address.get("stage") ?? undefined;
  const replay = /^[\w-]+$/.exec(address.get("replay") ?? "")?.[0];
  // A pairing's matches are in the list of the bot that is placed higher.
  const owner = tournament.names.find((name) => bots.includes(name));
  const list = useMatches(tournament, replay ? undefined : owner);
  useKeptPlace(visit, owner === undefined || replay !== undefined || list !== undefined);

  const home = `${tournament.title} results`;
  useLayoutEffect(() => {
    document.title = bots.length > 0 ? `${bots.join(" vs ")} · ${home}` : home;
  });

  if (address.has("show")) return <ShowPage key={visit.number} tournament={tournament} />;
  let page = <Overview tournament={tournament} />;
  if (stranger !== undefined) {
    page = <Missing title="No such bot" cause={`this tournament has no bot named "${stranger}".`} />;
  } else if (opponent !== undefined) {
    const back = linkTo(bot, opponent, stage);
    if (replay)
      return (
        <ReplayPage
          key={replay}
          name={replay}
          tournament={tournament}
          owner={owner}
          back={back}
          from={place.from}
        />
      );
    page = <PairingPage tournament={tournament} bots={[bot, opponent]} stage={stage} list={list} />;
  } else if (bot !== undefined) page = <BotPage tournament={tournament} bot={bot} list={list} />;

  return (
    <div class="site">
      <Navigation home={home} bots={bots} />
      <Memory.Provider key={visit.number} value={place.memory}>
        <main>{page}</main>
      </Memory.Provider>
    </div>
  );
}
