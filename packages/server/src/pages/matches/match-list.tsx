import { Names } from "@arena/ui";
import type { ComponentChild } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { MatchInfo } from "../../matches/routes";

const HOLD_MS = 4000;

/** The bots that a long name must be told from. */
export type Rivals = readonly { name: string }[];

interface Props {
  matches: MatchInfo[];
  rivals: Rivals;
  class?: string;
  children(match: MatchInfo): ComponentChild;
}

/** A live list. It stands still while the pointer or the focus moves in it, so that a line does not slip from a click. */
export function MatchList({ matches, rivals, children, ...list }: Props) {
  const [held, setHeld] = useState<MatchInfo[]>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);
  const shown = held ?? matches;
  const release = (): void => setHeld(undefined);
  function hold(): void {
    setHeld(shown);
    clearTimeout(timer.current);
    timer.current = setTimeout(release, HOLD_MS);
  }
  return (
    <Names among={[...rivals, ...shown.flatMap(({ players }) => players)].map(({ name }) => name)}>
      <ul {...list} onPointerMove={hold} onPointerLeave={release} onFocusIn={hold}>
        {shown.map(children)}
      </ul>
    </Names>
  );
}
