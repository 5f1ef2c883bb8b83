// A million turns of a learning environment. GYMNASIUM names a Python that has Gymnasium, if the system's does not.
import { arena, beside, clock, here, node, numbers, PYTHON, run } from "./measure.mjs";

const COUNTS = { "200 matches": 200, "2,000 matches": 2000 };

function steps(opponent, count, cores) {
  arena("env", "toonsplat", "--out", "learn");
  const words = ["learn", "toonsplat", opponent, count, cores];
  const whole = run(
    "env",
    "OPENBLAS_NUM_THREADS=1",
    process.env.GYMNASIUM ?? PYTHON,
    here("../learning.py"),
    ...words,
  );
  return { ms: numbers(whole)[clock.isProcessorTime ? 1 : 0], peakMb: whole.peakMb };
}

const bareSteps = () => ({ ms: numbers(node(here("step.mjs"), 10, 8, 50_000))[0] });

export const LEARNING = [
  {
    name: "self-play",
    title: "A million turns of ToonSplat's environment in self-play, on one core",
    floor: "`Position.step`",
    target: 5,
    sizes: COUNTS,
    measure: (count) => beside(steps("none", count, 1), bareSteps()),
  },
  {
    name: "opponent",
    title: "The same against `random`",
    floor: "`Position.step`",
    target: 15,
    sizes: COUNTS,
    measure: (count) => beside(steps("random", count, 1), bareSteps()),
  },
  {
    name: "two-cores",
    title: "The same against `random`, on two cores",
    floor: "One core",
    target: 1 / 1.7,
    sizes: COUNTS,
    measure: (count) => beside(steps("random", count, 2), steps("random", count, 1)),
  },
];
