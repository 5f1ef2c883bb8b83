import { countOf } from "@arena/support/text";
import {
  type Order,
  Paint,
  type Point,
  type ToonSplatSettings,
  type ToonSplatView,
} from "@arena/toonsplat-core";
import { Icon, useChanges } from "@arena/ui";
import { type Table, type TableProps, useKeys } from "@arena/ui/table";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Help, MODES, Orders } from "./orders";
import { Plan } from "./plan";
import { Squares } from "./squares";
import "./table.css";

const TICK_MS = { Slow: 2000, Medium: 1000, Fast: 400 };
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** Plays ticks by itself. It pauses when the person looks away, at another view or another tab. */
function useTimer(plan: Plan, live: boolean) {
  const [isRunning, setRunning] = useState(false);
  const [tickMs, setTickMs] = useState(TICK_MS.Medium);
  useEffect(() => {
    if (!live) setRunning(false);
    if (!live || !isRunning) return;
    const timer = setInterval(() => (document.hidden ? setRunning(false) : plan.playTick()), tickMs);
    return () => clearInterval(timer);
  }, [plan, live, isRunning, tickMs]);
  return { isRunning, toggle: () => setRunning((was) => !was), tickMs, setTickMs };
}

function nextStep({ selected, queues }: Plan, isRunning: boolean): string {
  if (selected.length > 1) return `Choose a square for these ${selected.length} botlets.`;
  if (queues[selected[0]].length === 0)
    return `${matchMedia("(pointer: coarse)").matches ? "Tap" : "Click"} a square to send botlet #${selected[0]} there, or drag it to draw a path.`;
  return isRunning
    ? "Pick or drag a botlet to change its path."
    : "Press Next tick or Start timer. You can change a path at any time.";
}

/** The board, with the orders and the timer beside it. */
function ToonSplatTable({ hand, live, notice, Picture }: TableProps<ToonSplatView, readonly Order[]>) {
  const plan = useMemo(() => new Plan(hand), [hand]);
  const timer = useTimer(plan, live);
  const [aim, setAim] = useState<Point>();
  const board = useRef<HTMLDivElement>(null);
  useChanges(plan);
  const { view, seat, opponent } = hand;
  const team = [...view.mine.keys()];

  const moveAim =
    ([across, down]: number[]) =>
    () => {
      const within = (at: number): number => Math.max(0, Math.min(view.size - 1, at));
      setAim((before = view.mine[plan.selected[0]]) => ({
        x: within(before.x + across),
        y: within(before.y + down),
      }));
      board.current?.focus({ preventScroll: true });
    };
  useKeys(live, {
    ...Object.fromEntries(Object.entries(ARROWS).map(([key, step]) => [key, moveAim(step)])),
    ...Object.fromEntries(team.slice(0, 10).map((botlet) => [botlet, () => plan.pick([botlet])])),
    Enter: (event) => aim && plan.send(aim, event.shiftKey || plan.adds),
    n: () => plan.pickNext(team),
    a: () => plan.pick(team),
    x: () => plan.stop(),
    m: () => plan.set({ mode: MODES[(plan.mode + 1) % MODES.length].mode }),
    " ": () => plan.playTick(),
    t: timer.toggle,
  });
  // After a click, Space should play a tick, and not press that button again.
  const releaseButton = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && (target as Element).closest("button")) board.current?.focus({ preventScroll: true });
  };

  const held = (paint: Paint): number => [...view.board].filter((square) => square === paint).length;
  const controls = (
    <section class={`box controls seat${seat}`} onClickCapture={releaseButton}>
      <header>
        <h2>Paint the board {seat === 0 ? "orange" : "blue"}</h2>
        <span class="quiet left">{countOf(view.ticks - view.tick, "tick")} left</span>
      </header>
      <div class="row clock">
        <button type="button" class="pill main" onClick={() => plan.playTick()}>
          Next tick
        </button>
        <button type="button" class="pill" onClick={timer.toggle}>
          <Icon name={timer.isRunning ? "stop" : "play"} /> {timer.isRunning ? "Pause" : "Start timer"}
        </button>
        <select
          aria-label="The timer's speed"
          value={timer.tickMs}
          onChange={(event) => timer.setTickMs(Number(event.currentTarget.value))}
        >
          {Object.entries(TICK_MS).map(([name, ms]) => (
            <option key={name} value={ms}>
              {name}
            </option>
          ))}
        </select>
      </div>
      <p class="next-step">{nextStep(plan, timer.isRunning)}</p>
      <p class="held" aria-live={timer.isRunning ? "off" : "polite"}>
        Every tick, each square scores a point. You hold <b>{countOf(held(Paint.Mine), "square")}</b>, and{" "}
        {opponent} holds <b>{held(Paint.Theirs)}</b>.
      </p>
      <Orders plan={plan} />
      <Help />
    </section>
  );
  return (
    <>
      <Picture plan={notice ? team.map(() => []) : plan.queues}>
        {!notice && <Squares view={view} plan={plan} aim={aim} onAim={setAim} board={board} />}
      </Picture>
      <div class="side">{notice || controls}</div>
    </>
  );
}

export default {
  Component: ToonSplatTable,
  firstOpponent: "random",
  sizes: (full) => [{ size: 7, botlets: 3, ticks: 30 }, full],
  describeSize: ({ size, botlets, ticks }: ToonSplatSettings) =>
    `${size}×${size}, ${countOf(botlets, "botlet")}, ${countOf(ticks, "tick")}`,
  botsAssumeSize: true,
} satisfies Table<ToonSplatView, readonly Order[]>;
