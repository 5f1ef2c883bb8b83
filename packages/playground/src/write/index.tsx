import { GAMES } from "../games";
import { useShell } from "../shell/context";

/** The view in which a bot is written and run. */
export function WriteView() {
  return <h2>Write a bot for {GAMES[useShell().game].title}</h2>;
}
