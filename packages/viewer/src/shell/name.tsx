import type { Seat } from "@arena/game";
import { visible } from "./format";

/** A bot's name, which cannot change the direction of the text around it. With a seat, it is in that colour. */
export function Name({ of, seat }: { of: string; seat?: Seat }) {
  return (
    <bdi
      class={seat === undefined ? "name" : `name tinted seat${seat}`}
      title={of.length > 12 ? of : undefined}
    >
      {visible(of)}
    </bdi>
  );
}
