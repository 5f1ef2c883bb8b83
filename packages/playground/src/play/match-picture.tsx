import type { PictureProps } from "@arena/ui/table";
import { mountViewer, type Viewer } from "@arena/viewer";
import { render } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { usePlayground } from "../shell/context";
import type { HandMatch } from "./hand-match";

/** The scores and the picture, which the viewer draws. */
export function MatchPicture({ hand, plan, children }: PictureProps & { hand: HandMatch }) {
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
    if (plan) viewer.current?.showPlan(plan);
    render(children, overlay);
  });
  return <div class="hand-stage" ref={place} />;
}
