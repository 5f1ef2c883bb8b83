import { resolveSettings } from "@arena/game";
import { Choice, Icon, recall, remember, ThemeButton, useTheme } from "@arena/ui";
import { accountKey } from "@arena/ui/account";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameDescription } from "./description";
import { findGame, GAMES } from "./games";
import { PlayView } from "./play";
import { findHandGame } from "./play/hand-games";
import type { ContestConfig } from "./shell/contest";
import { PlaygroundContext } from "./shell/context";
import { WriteView } from "./write";

const GAME_KEY = accountKey(null, "game");

function useHash(): string {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return hash;
}

/** The bar at the top, and the two views. A view that has been opened stays alive while it is hidden. */
export function Page({ contest }: { contest: ContestConfig | undefined }) {
  const [chosen, setChosen] = useState(recall(GAME_KEY));
  const game = contest?.game ?? findGame(chosen) ?? GAMES[0];
  const handGame = findHandGame(game.name);
  const [theme, switchTheme] = useTheme();
  useLayoutEffect(() => {
    if (theme) document.body.dataset.theme = theme;
  }, [theme]);
  const view = useHash() === "#play" && handGame ? "play" : "write";
  const opened = useRef(new Set<string>()).current.add(view);
  const { settings, time } = contest ?? { settings: resolveSettings(game), time: game.defaultTime };
  const chooseGame = ({ name }: GameDescription): void => {
    remember(GAME_KEY, name);
    setChosen(name);
  };
  useEffect(() => {
    document.title = `${contest?.title ?? game.title} · Arena playground`;
  }, [game, contest]);

  return (
    <PlaygroundContext.Provider value={{ game, settings, time, contest, theme, chooseGame }}>
      <header class="bar">
        <h1>
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <circle cx="11" cy="20" r="10" fill="var(--first)" />
            <rect x="13" y="3" width="18" height="18" rx="5" fill="var(--second)" />
          </svg>
          <span>Playground</span>
        </h1>
        <nav aria-label="Views">
          <a href="#write" aria-current={view === "write" ? "page" : undefined}>
            <Icon name="write" /> Write
          </a>
          <a href="#play" hidden={!handGame} aria-current={view === "play" ? "page" : undefined}>
            <Icon name="hand" /> Play by hand
          </a>
        </nav>
        {contest ? (
          <a class="pill home" href={contest.home}>
            <Icon name="back" /> <span>{contest.title}</span>
          </a>
        ) : GAMES.length === 1 ? (
          <h2 class="only-game">{game.title}</h2>
        ) : (
          <Choice
            label="Game"
            options={GAMES}
            value={game}
            titleOf={({ title }) => title}
            onChange={chooseGame}
          />
        )}
        <ThemeButton onClick={switchTheme} />
      </header>
      <main>
        <div class="view" hidden={view !== "write"}>
          {opened.has("write") && <WriteView key={game.name} active={view === "write"} />}
        </div>
        <div class="view" hidden={view !== "play"}>
          {opened.has("play") && handGame && (
            <PlayView game={handGame} key={game.name} active={view === "play"} />
          )}
        </div>
      </main>
    </PlaygroundContext.Provider>
  );
}
