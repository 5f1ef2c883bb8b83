import { prefersLessMotion } from "@arena/ui";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const SLIDE_MS = 700;
const GLOW_MS = 2500;

/** Has the rows inside an element slide to their new places when `order` changes. One that climbs also glows. */
export function useSliding(rows: string, order: unknown): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const places = useRef(new WeakMap<Element, number>());
  const lastOrder = useRef(order);
  useLayoutEffect(() => {
    const mayMove = order !== lastOrder.current && !prefersLessMotion();
    lastOrder.current = order;
    for (const [place, row] of [...(element.current?.querySelectorAll<HTMLElement>(rows) ?? [])].entries()) {
      const climbed = (places.current.get(row) ?? place) - place;
      places.current.set(row, place);
      if (!mayMove || climbed === 0) continue;
      row.animate(
        { translate: [`0 ${100 * climbed}%`, "0 0"] },
        { duration: SLIDE_MS, easing: "ease-in-out" },
      );
      if (climbed > 0) row.animate([{ backgroundColor: "#62c46a66", offset: 0 }], GLOW_MS);
    }
  });
  return element;
}
