import { plural } from "@arena/ui";
import { Section } from "@arena/ui/results";
import type { FinalsInfo } from "../../finals/routes";

type Discard = FinalsInfo["discards"][number];

const PROGRESS: Record<Discard["progress"], string> = {
  unplayed: "before any match was played",
  playing: "while they were being played",
  played: "after they were played, when the organiser could see who had won",
};

/** What a room is told of finals that were thrown away, if any were. */
export function describeDiscards(discards: readonly Discard[]): string | undefined {
  if (discards.length === 0) return undefined;
  const times = discards.length === 1 ? "once" : plural(discards.length, "time");
  return `The organiser has discarded the finals ${times}, which draws a new seed.`;
}

/** What anybody can check about the finals, and what they cannot. */
export function FairDraw({ finals }: { finals: FinalsInfo }) {
  const { seed, seedHash, discards, groups } = finals;
  // The organiser is sent it early, but may be looking with the room behind them.
  const groupSeed = finals.isRevealed && finals.groupSeed;
  return (
    <>
      <Section title="The seed">
        <p>
          The deals, the seats and any lots come from one secret text, the seed. Its fingerprint is shown
          beforehand. Only discarding the finals changes it, and every discard is listed on this page.
          {groupSeed && " Each group has its own: the SHA-256 of the seed, a space and the group's name."}
        </p>
        <dl class="conditions seeds">
          <div>
            <dt>Fingerprint (SHA-256)</dt>
            <dd>
              <code>{seedHash}</code>
            </dd>
          </div>
          <div>
            <dt>Seed</dt>
            <dd>
              {seed ? (
                <code>{seed}</code>
              ) : (
                `Secret until ${groups.length > 1 ? "every group's" : "the"} winner is known`
              )}
            </dd>
          </div>
          {groupSeed && (
            <div>
              <dt>This group's seed</dt>
              <dd>
                <code>{groupSeed}</code>
              </dd>
            </div>
          )}
        </dl>
        <p>
          With the seed and the entries, the finals can be played again. The results are the same only if
          every bot moves the same way, which one that thinks until its time is up, or rolls its own dice, may
          not. A replay can be checked on any machine, whatever the bots do: <code>arena verify</code> shows
          that its moves give its result.
        </p>
      </Section>
      {discards.length > 0 && (
        <Section title="Discarded finals" note={describeDiscards(discards)}>
          {discards.map((discard) => (
            <p key={discard.seedHash} class="discard">
              <b>{new Date(discard.at).toLocaleString()}:</b> discarded {PROGRESS[discard.progress]}. The
              fingerprint was <code>{discard.seedHash}</code>.
            </p>
          ))}
        </Section>
      )}
    </>
  );
}
