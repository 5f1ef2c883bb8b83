import { GAMES } from "../games";
import { useShell } from "../shell/context";

/** The view in which a person plays. It is not `active` while it is hidden. */
export function PlayView(_props: { active: boolean }) {
  return <h2>Play {GAMES[useShell().game].title} by hand</h2>;
}
