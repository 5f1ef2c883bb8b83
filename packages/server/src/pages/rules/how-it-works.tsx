import { Section } from "@arena/ui/results";
import { to } from "../addresses";

export function HowItWorks() {
  return (
    <Section title="How it works">
      <ol class="steps">
        <li>
          <b>Write a bot:</b> a small program that plays <a href={to.rules}>the game</a> for you. A starter
          gets you going.
        </li>
        <li>
          <b>Hand it in.</b> It is checked, and then plays the other bots on the ladder.
        </li>
        <li>
          <b>Watch it lose,</b> find out why, and hand in a better one. Nobody but the organiser sees your
          code.
        </li>
        <li>
          <b>The finals</b> come after the deadline. Everybody starts level, and they alone decide who wins.
        </li>
      </ol>
    </Section>
  );
}
