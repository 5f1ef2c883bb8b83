import { percent } from "../basics/format";
import { type Actions, Controls } from "./controls";

/** A step's place among the steps, and their number. */
export interface Position {
  index: number;
  steps: number;
}

interface Props {
  position: Position;
  /** The address of the full results, which the last step offers. */
  exit?: string;
  actions?: Actions;
}

export function Footer({ position: { index, steps }, exit, actions }: Props) {
  return (
    <footer>
      <span class="meter" role="img" aria-label={`Step ${index + 1} of ${steps}`}>
        <i style={{ width: percent(index, steps - 1) }} />
      </span>
      {index === steps - 1 && exit && (
        <a class="pill" href={exit}>
          All results
        </a>
      )}
      {actions && <Controls {...actions} />}
    </footer>
  );
}
