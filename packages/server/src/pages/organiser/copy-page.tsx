import { formatPercent, plural, visible } from "@arena/ui";
import { BotLink } from "@arena/ui/results";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Comparison } from "../../copies/routes";
import { to } from "../addresses";
import { useLive, useTitle } from "../live/use-live";
import { Pending, Pill } from "../parts/basics";
import { formatMoment } from "../parts/format";
import { useMembers } from "./copies";

type Side = Comparison["entries"][number];

interface Choice {
  /** The passage that both sides are scrolled to, or 0. */
  chosen: number;
  choose(passage: number): void;
}

function MarkedText({ file: { text, marks }, chosen, choose }: { file: Side["files"][number] } & Choice) {
  const pieces = marks.flatMap(({ start, end, passage }, index) => {
    const code = visible(text.slice(start, end));
    const marked =
      passage === null ? (
        <span class="given">{code}</span>
      ) : (
        // biome-ignore lint/a11y: the buttons above reach every passage by keyboard
        <mark aria-current={passage === chosen} onClick={() => choose(passage)}>
          {code}
        </mark>
      );
    return [visible(text.slice(marks[index - 1]?.end ?? 0, start)), marked];
  });
  return <pre>{[...pieces, visible(text.slice(marks.at(-1)?.end ?? 0))]}</pre>;
}

function Source({ side: { name, share, files, receivedAt }, ...choice }: { side: Side } & Choice) {
  const membersOf = useMembers();
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const mark = pane.current?.querySelector<HTMLElement>("mark[aria-current=true]");
    if (mark) pane.current?.scrollTo({ top: mark.offsetTop - pane.current.clientHeight / 4 });
  }, [choice.chosen]);
  return (
    <section class="box section" aria-label={name}>
      <header>
        <h2>
          <BotLink name={name} linkTo={to.bot} />
        </h2>
        <p class="quiet">
          Handed in: {formatMoment(receivedAt)}
          {membersOf(name)}. {formatPercent(share)} of its own code is shared.
        </p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div ref={pane} class="copy-source" tabIndex={0}>
        {files.map((file) => (
          <div key={file.path}>
            <h3>{visible(file.path)}</h3>
            <MarkedText file={file} {...choice} />
          </div>
        ))}
      </div>
    </section>
  );
}

/** Two entries' sources side by side, with the passages that they share. */
export function CopyPage({ id, other }: { id: string; other: number }) {
  useTitle("Side by side");
  const comparison = useLive("GET /api/admin/copies/:id", { id, other });
  const [chosen, choose] = useState(0);
  if (!comparison.value) return <Pending of={comparison} />;
  const { passages, entries } = comparison.value;
  return (
    <>
      <header class="title">
        <h1>Side by side</h1>
      </header>
      <p>
        <mark>Marked code</mark> is in both, apart from names, constants, comments and layout.{" "}
        <span class="given">Grey code</span> does not count: it is a table, or the starter or the kit has it.
      </p>
      <div class="actions copy-steps">
        <Pill disabled={chosen <= 1} onClick={() => choose(chosen - 1)}>
          Previous
        </Pill>
        <Pill disabled={chosen >= passages} onClick={() => choose(chosen + 1)}>
          Next
        </Pill>
        <span role="status">
          {chosen > 0 ? `Passage ${chosen} of ${passages}` : plural(passages, "shared passage")}
        </span>
      </div>
      <div class="copy-sides">
        {entries.map((side, index) => (
          <Source key={index} side={side} chosen={chosen} choose={choose} />
        ))}
      </div>
    </>
  );
}
