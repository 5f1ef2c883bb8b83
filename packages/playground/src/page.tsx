import { resolveSettings } from "@arena/game";
import { Icon, recall, remember, ThemeButton, useTheme } from "@arena/ui";
import { accountKey } from "@arena/ui/account";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { GAMES, type GameName, isGameName } from "./games";
import { PlayView } from "./play";
import { Choice } from "./shell/choice";
import type { ContestConfig } from "./shell/contest";
import { PlaygroundContext } from "./shell/context";
import { WriteView } from "./write";

const GAME_KEY = accountKey(null, "game");

function useView(): "write" | "play" {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => addEventListener("hashchange", () => setHash(location.hash)), []);
  return hash === "#play" ? "play" : "write";
}

/** The bar at the top, and the two views. A view that has been opened stays alive while it is hidden. */
export function Page({ contest }: { contest: ContestConfig | undefined }) {
  const [chosen, setChosen] = useState(recall(GAME_KEY));
  const game = contest?.game ?? (isGameName(chosen) ? chosen : "toonsplat");
  const [theme, switchTheme] = useTheme();
  useLayoutEffect(() => {
    if (theme) document.body.dataset.theme = theme;
  }, [theme]);
  const view = useView();
  const opened = useRef(new Set<string>()).current.add(view);
  const conditions = useMemo(() => {
    const { rules } = GAMES[game];
    const { settings, time } = contest ?? { settings: resolveSettings(rules), time: rules.defaultTime };
    const chooseGame = (next: GameName): void => {
      remember(GAME_KEY, next);
      setChosen(next);
    };
    return { game, settings, time, contest, chooseGame };
  }, [game, contest]);
  const playground = useMemo(() => ({ ...conditions, theme }), [conditions, theme]);
  useEffect(() => {
    document.title = `${contest?.title ?? GAMES[game].title} · Arena playground`;
  }, [game, contest]);

  return (
    <PlaygroundContext.Provider value={playground}>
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
          <a href="#play" aria-current={view === "play" ? "page" : undefined}>
            <Icon name="hand" /> Play by hand
          </a>
        </nav>
        {contest ? (
          <a class="pill home" href={contest.home}>
            <Icon name="back" /> <span>{contest.title}</span>
          </a>
        ) : (
          <Choice label="Game" options={GAMES} value={game} onChange={playground.chooseGame} />
        )}
        <ThemeButton onClick={switchTheme} />
      </header>
      <main>
        <div class="view" hidden={view !== "write"}>
          {opened.has("write") && <WriteView key={game} active={view === "write"} />}
        </div>
        <div class="view" hidden={view !== "play"}>
          {opened.has("play") && <PlayView key={game} active={view === "play"} />}
        </div>
      </main>
    </PlaygroundContext.Provider>
  );
}
