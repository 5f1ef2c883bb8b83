import { formatPercent, Name, plural, visible } from "@arena/ui";
import { BotLink, Section, useFirstOf, useRemembered } from "@arena/ui/results";
import type { ComponentChild } from "preact";
import { useContext } from "preact/hooks";
import type { CopiesInfo } from "../../copies/routes";
import { to } from "../addresses";
import { FeedContext } from "../live/feed";
import { useLive } from "../live/use-live";
import { Badge, Pending, Pill, Waiting } from "../parts/basics";
import { describeMembers } from "./entrants";

const FIRST_SHOWN = 10;

const REMARKS = {
  starters: "Unchanged starter",
  tooShort: "Too little code of their own to compare",
  tooLong: "Too long to read whole",
  unread: "File missing or damaged",
};

/** Gives what follows an entry's name: its group, and the real names behind it. */
export function useMembers(): (name: string) => ComponentChild {
  const entrants = useLive("GET /api/admin/entrants", {}).value?.entrants;
  return (name) => {
    const entrant = entrants?.find((one) => one.name === name);
    const members = entrant && describeMembers(entrant);
    return members && <span class="quiet"> ({visible(members)})</span>;
  };
}

type WithMembers = { membersOf: ReturnType<typeof useMembers> };

function NameRow({
  title,
  bots,
  membersOf,
}: { title: string; bots: { name: string; isHouse?: boolean }[] } & WithMembers) {
  const [shown, more] = useFirstOf(`copies ${title} ${bots[0].name}`, bots, 3 * FIRST_SHOWN);
  return (
    <li>
      <span class="caps">{title}</span>
      <span class="actions">
        {shown.map(({ name, isHouse }) => (
          <span key={name}>
            <BotLink name={name} linkTo={to.bot} />
            {isHouse ? <Badge>house</Badge> : membersOf(name)}
          </span>
        ))}
      </span>
      {more}
    </li>
  );
}

function Pairs({ pairs, compared, membersOf }: CopiesInfo & WithMembers) {
  const [shown, more] = useFirstOf("copied pairs", pairs, FIRST_SHOWN);
  if (pairs.length === 0)
    return <p>Among {plural(compared, "entry", "entries")}, no two share much code of their own.</p>;
  return (
    <>
      <ul class="copies">
        {shown.map(({ score, entries: [a, b] }) => (
          <li key={`${a.version} ${b.version}`} class="copied-pair">
            <b>{formatPercent(score)}</b>
            <span>
              <Name of={a.name} />
              {membersOf(a.name)} <span class="quiet">and</span> <Name of={b.name} />
              {membersOf(b.name)}
            </span>
            <a class="pill" href={to.copy([a.version, b.version])}>
              Side by side
            </a>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

/** Entries that share code, that are only the starter, or that play alike. */
export function CopyList() {
  const copies = useLive("GET /api/admin/copies", {});
  const alike = useLive("GET /api/admin/lookalikes", {});
  const membersOf = useMembers();
  const { value } = copies;
  if (!value) return copies.failure ? <Pending of={copies} /> : <Waiting>Comparing the entries…</Waiting>;
  // Of course unchanged starters make the same moves.
  const isStarter = ({ name }: { name: string }): boolean => value.starters.some((one) => one.name === name);
  const groups = alike.value?.groups.filter(({ members }) => !members.every(isStarter)) ?? [];
  return (
    <>
      <Pairs {...value} membersOf={membersOf} />
      <ul class="copies">
        {Object.entries(REMARKS).map(([key, title]) => {
          const bots = value[key as keyof typeof REMARKS];
          return bots.length > 0 && <NameRow key={key} title={title} bots={bots} membersOf={membersOf} />;
        })}
        {groups.map(({ members }) => (
          <NameRow
            key={members[0].name}
            title="The same moves in the trial match"
            bots={members}
            membersOf={membersOf}
          />
        ))}
      </ul>
      {alike.failure && <Pending of={alike} />}
      {!alike.value && !alike.failure && (
        <Waiting>Still looking for the same moves in the trial match…</Waiting>
      )}
    </>
  );
}

/** The comparison waits to be asked for, since it takes the machine a while. */
export function Copies() {
  const feed = useContext(FeedContext);
  const [isWanted, setWanted] = useRemembered("copies", false);
  return (
    <Section
      title="Copies"
      note="A score is the part of one entry's own code that the other has too. It is a reason to look, and no proof."
    >
      {isWanted && <CopyList />}
      <div class="actions">
        <Pill onClick={() => (isWanted ? feed.refresh() : setWanted(true))}>
          {isWanted ? "Look again" : "Look for copies"}
        </Pill>
      </div>
    </Section>
  );
}
