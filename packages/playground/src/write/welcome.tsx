import { Mascot } from "../shell/mascot";

/** What stands in for the viewer until the first match. */
export function Welcome({ opponent, isRunning }: { opponent: string; isRunning: boolean }) {
  return (
    <div class="welcome">
      <div class="versus">
        <figure class="seat0">
          <Mascot seat={0} />
          <figcaption>your bot</figcaption>
        </figure>
        <span>vs</span>
        <figure class="seat1">
          <Mascot seat={1} />
          <figcaption>{opponent}</figcaption>
        </figure>
      </div>
      <h2>{isRunning ? "The match is being played" : "Press Run to see it play"}</h2>
      <p class="quiet">
        The starter already works. Change a line, run it again, and climb the ladder of house bots up to
        champion.
      </p>
    </div>
  );
}
