import type { Seat } from "@arena/game";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { visible } from "./format";
import { type NamePart, splitNames, splitOffEnding } from "./name-parts";

/** A name up to this long is never cut. */
const SHORT = 12;
/** These count as two: the widest Latin letters, and those of East Asia. */
const WIDE = /[MW\u1100-\ud7ff]/g;

const PartsContext = createContext(new Map<string, NamePart[]>());

/** Gives each {@link Name} inside it the names that it must be told apart from. */
export function Names({ among, children }: { among: readonly string[]; children: ComponentChildren }) {
  const parts = useMemo(() => splitNames(among), [JSON.stringify(among)]);
  return <PartsContext.Provider value={parts}>{children}</PartsContext.Provider>;
}

/**
 * A bot's name, which cannot change the direction of the text around it. With a seat, it is in that colour.
 *
 * Limit its width with `max-width` on `.name`. It then gives up only what does not tell it from the other
 * {@link Names}, as in "team_al…_v2", and takes a second line if even that is too wide.
 */
export function Name({ of, seat }: { of: string; seat?: Seat }) {
  const known = useContext(PartsContext).get(of);
  const classes = seat === undefined ? "name" : `name tinted seat${seat}`;
  if (of.replace(WIDE, "..").length <= SHORT) return <bdi class={classes}>{visible(of)}</bdi>;
  const parts = known ?? splitOffEnding(of);
  // The parts are only painted. Searching, copying and screen readers get the name in one piece.
  return (
    <bdi class={`${classes} long`} title={of}>
      {parts.map(({ text, telling }, index) => (
        <span
          key={index}
          class={telling ? "telling" : "shared"}
          data-text={visible(text)}
          aria-hidden="true"
        />
      ))}
      <span class="whole">{visible(of)}</span>
    </bdi>
  );
}
