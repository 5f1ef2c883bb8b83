import type { Target } from "@arena/toonsplat-core";
import { mountViewer, type Viewer } from "@arena/viewer";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { usePlayground } from "../shell/context";
import type { HandMatch } from "./hand-match";

interface Props {
  hand: HandMatch;
  /** The move queues to draw for the person's botlets. */
  queues?: readonly (readonly Target[])[];
  /** These lie over the squares of a ToonSplat board. */
  children?: ComponentChildren;
}

/** The scores and the picture, which the viewer draws. */
export function MatchPicture({ hand, queues, children }: Props) {
  const { theme } = usePlayground();
  const place = useRef<HTMLDivElement>(null);
  const viewer = useRef<Viewer>(null);
  const overlay = useMemo(() => document.createElement("div"), []);
  const { match, names, seat, state } = hand;

  useLayoutEffect(() => {
    const mounted = mountViewer(place.current as Element, { match, names, seat, theme, overlay });
    viewer.current = mounted;
    return mounted.unmount;
  }, [hand, theme]);
  useLayoutEffect(() => {
    if (state !== "finishing") viewer.current?.update(match);
  }, [match.turn, state]);
  useLayoutEffect(() => {
    if (queues) viewer.current?.showPlan(queues);
    render(children, overlay);
  });
  return <div class="hand-stage" ref={place} />;
}
