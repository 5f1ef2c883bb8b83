import "./write.css";
import { Mascot } from "@arena/ui";
import { useEffect, useRef, useState } from "preact/hooks";
import { currentDraft, useLanguage } from "../drafts";
import { LANGUAGES, type Language } from "../languages";
import { compileDraft } from "../play/compile-draft";
import { spareSandbox } from "../sandbox/sandbox";
import { usePlayground } from "../shell/context";
import { loadPythonKit } from "../shell/scripts";
import { askTypeScript } from "../typescript/client";
import { DraftPane } from "./draft-pane";
import { Ladder } from "./ladder";
import { Api, Rules } from "./manual";
import { MatchViewer } from "./match-viewer";
import type { Feedback } from "./notice";
import { nextRung, readLadder } from "./progress";
import { RunBar } from "./run-bar";
import { SeriesCard } from "./series";
import { useRuns } from "./use-runs";

const TABS = ["Match", "Ladder", "Rules", "API"] as const;
type Tab = (typeof TABS)[number];

/** A row of tabs for the element whose id is "tab-panel". The arrow keys move along it. */
function Tabs({ value, onChange }: { value: Tab; onChange(name: Tab): void }) {
  const moveOnArrow = ({ key, currentTarget }: KeyboardEvent): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!step) return;
    const index = (TABS.indexOf(value) + step + TABS.length) % TABS.length;
    onChange(TABS[index]);
    ((currentTarget as Element).children[index] as HTMLElement).focus();
  };
  return (
    <div class="tabs" role="tablist" onKeyDown={moveOnArrow}>
      {TABS.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === value}
          aria-controls="tab-panel"
          tabIndex={name === value ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

/** What stands in for the viewer until the first match. */
function Welcome(props: { opponent: string; strongest: string; isRunning: boolean; isBuilding?: boolean }) {
  const { opponent, strongest, isRunning, isBuilding } = props;
  const activity = isBuilding ? "The server is building your bot" : "The match is being played";
  return (
    <div class="welcome">
      <div class="versus">
        <figure class="seat0">
          <Mascot seat={0} />
          <figcaption>your bot</figcaption>
        </figure>
        <span>vs</span>
        <figure class="seat1">
          <Mascot seat={1} />
          <figcaption>{opponent}</figcaption>
        </figure>
      </div>
      <h2>{isRunning ? activity : "Press Run to see it play"}</h2>
      <p class="quiet">
        {isRunning && isBuilding
          ? "A contest's first build takes about half a minute. Later ones take a few seconds."
          : `The starter already works. Change a line, run it again, and climb the ladder of house bots up to ${strongest}.`}
      </p>
    </div>
  );
}

/** Loads what a language needs while its author is still typing, and says whether that is done. */
function useLoaded(language: Language): boolean {
  const [loaded, setLoaded] = useState<Language[]>([]);
  const { game } = usePlayground();
  useEffect(() => {
    // The first build of C++ is by far the slowest.
    const compiler =
      language === "cpp"
        ? compileDraft(currentDraft(game, language))
        : language === "typescript" && askTypeScript("compile", "");
    const sandbox = spareSandbox(language);
    const ready =
      language === "python"
        ? loadPythonKit(game.kits.python).then((kit) => sandbox.ask("loadKit", kit))
        : sandbox.ready;
    // A failure is reported by the run that meets it.
    Promise.allSettled([compiler, ready]).then(() => setLoaded((rest) => [...rest, language]));
  }, [language]);
  return loaded.includes(language);
}

/** The view in which a bot is written and run. It is not `active` while it is hidden. */
export function WriteView({ active }: { active: boolean }) {
  const { game } = usePlayground();
  const language = useLanguage();
  const isLoaded = useLoaded(language);
  const [feedback, report] = useState<Feedback>();
  const runs = useRuns(report);
  const ladder = readLadder(game);
  const strongest = ladder[ladder.length - 1].name;
  const next = nextRung(ladder)?.name;
  const [opponent, setOpponent] = useState(next ?? strongest);
  const [tab, setTab] = useState<Tab>("Match");
  const results = useRef<HTMLElement>(null);
  const { series, shown, draft, isRunning } = runs;
  const start = (count: number, seed: string, against = opponent): void => {
    setOpponent(against);
    setTab("Match");
    // On a narrow screen, the results lie below the editor.
    results.current?.scrollIntoView({ block: "nearest" });
    runs.start(against, count, seed);
  };

  return (
    <div class="write">
      <DraftPane latest={feedback} report={report} />
      <section class="results" aria-label="Results and help" ref={results}>
        <RunBar
          active={active}
          ladder={ladder}
          opponent={opponent}
          isRunning={isRunning}
          onOpponent={setOpponent}
          onStart={start}
          onStop={runs.stop}
        />
        <div class="tab-row">
          <Tabs value={tab} onChange={setTab} />
          <p class="activity" role="status">
            {isLoaded
              ? isRunning && (runs.isBuilding ? "Building…" : "Playing…")
              : `Loading ${LANGUAGES[language].title}…`}
          </p>
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it. */}
        <div class="tab-panel" id="tab-panel" role="tabpanel" aria-label={tab} tabIndex={0} key={tab}>
          {tab === "Match" && series && (
            <SeriesCard
              series={series}
              isRunning={isRunning}
              shown={shown}
              next={next}
              onShow={runs.show}
              onOpponent={(name) => start(1, "", name)}
            />
          )}
          {tab === "Match" && shown && draft && <MatchViewer match={shown} draft={draft} />}
          {tab === "Match" && !series && !shown && (
            <Welcome
              opponent={opponent}
              strongest={strongest}
              isRunning={isRunning}
              isBuilding={runs.isBuilding}
            />
          )}
          {tab === "Ladder" && <Ladder ladder={ladder} opponent={opponent} onOpponent={setOpponent} />}
          {tab === "Rules" && <Rules />}
          {tab === "API" && <Api language={language} />}
        </div>
      </section>
    </div>
  );
}
