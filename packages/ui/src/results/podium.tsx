import type { Standing } from "@arena/game/internal/results";
import { formatNumber, Icon, Mascot, Name } from "../basics";
import type { Linking } from "./rows";

/** Any more bots that share a step are only counted. */
const MAX_ON_STEP = 8;

type Placed = Pick<Standing, "rank" | "name">;

/** The first three places. Bots that share a place share its step. */
export function Podium({ standings, linkTo }: Linking & { standings: readonly Placed[] }) {
  const steps = [1, 2, 3].map((place) => standings.filter(({ rank }) => rank === place));
  const widths = steps.map(({ length }) => Math.min(length, MAX_ON_STEP / 2));
  return (
    <ol class="podium" style={{ "--across": widths.reduce((sum, width) => sum + width) }}>
      {steps.map(
        (bots, step) =>
          bots.length > 0 && (
            <li key={step} class={`rank${step + 1}`} style={{ "--bots": widths[step] }}>
              {bots.slice(0, MAX_ON_STEP).map(({ name }) => (
                <a key={name} href={linkTo?.(name)}>
                  <Name of={name} />
                  {step === 0 && <Icon name="crown" />}
                  <Mascot seat={0} />
                </a>
              ))}
              <b>
                {step + 1}
                {bots.length > MAX_ON_STEP && (
                  <small> and {formatNumber(bots.length - MAX_ON_STEP)} more</small>
                )}
              </b>
            </li>
          ),
      )}
    </ol>
  );
}

/** Who won, in a few words. */
export function Winners({ standings, format }: { standings: readonly Placed[]; format: string }) {
  const leaders = standings.filter(({ rank }) => rank === 1);
  if (leaders.length === 0) return <>No results</>;
  if (leaders.length > 2) return <>{leaders.length} bots share first place</>;
  const [first, second] = leaders.map(({ name }) => <Name key={name} of={name} />);
  return second ? (
    <>
      {first} and {second} share first place
    </>
  ) : (
    <>
      {first} {format === "gauntlet" ? "tops the gauntlet" : "wins"}
    </>
  );
}
