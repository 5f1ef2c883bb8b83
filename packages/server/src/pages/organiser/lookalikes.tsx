import { BotLink, Section, useRemembered } from "@arena/ui/results";
import { to } from "../addresses";
import { useLive } from "../live/use-live";
import { Badge, Pending, Pill, Waiting } from "../parts/basics";

const REASONS = { text: "The same code", moves: "Other code, the same moves" };

/** Entries that match each other or a house bot. */
export function Lookalikes() {
  const list = useLive("GET /api/admin/lookalikes", {});
  if (!list.value) return list.failure ? <Pending of={list} /> : <Waiting>Comparing the entries…</Waiting>;
  if (list.value.groups.length === 0) return <p>No entry matches another, or a house bot.</p>;
  return (
    <ul class="lookalikes">
      {list.value.groups.map(({ reason, members }, index) => (
        <li key={index}>
          <span class="caps">{REASONS[reason]}</span>
          <span class="actions">
            {members.map(({ name, isHouse }) => (
              <span key={name}>
                <BotLink name={name} linkTo={to.bot} />
                {isHouse && <Badge>house</Badge>}
              </span>
            ))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The comparison waits to be asked for, since it takes the machine a while. */
export function Copies() {
  const [isWanted, setWanted] = useRemembered("copies", false);
  return (
    <Section
      title="Copies"
      note="One person can make several accounts. Comments and spaces are ignored, and unchanged starters match too."
    >
      {isWanted ? (
        <Lookalikes />
      ) : (
        <div class="actions">
          <Pill onClick={() => setWanted(true)}>Look for copies</Pill>
        </div>
      )}
    </Section>
  );
}
