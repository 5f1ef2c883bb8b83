import { formatNumber, Icon, Names, plural, visible } from "@arena/ui";
import { Section, Stat } from "@arena/ui/results";
import type { Download } from "../../downloads/routes";
import type { EntrantInfo } from "../../entrants/routes";
import type { Overview } from "../../organiser/routes";
import { downloadAddress, request } from "../live/request";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { Pending } from "../parts/basics";
import { Countdown } from "../parts/countdown";
import { Confirm } from "../parts/form";
import { formatBytes } from "../parts/format";
import { Banner } from "../shell/frame";
import { Copies } from "./copies";
import { Coursework } from "./coursework";
import { EarlierSeason } from "./earlier-season";
import { Entrants } from "./entrants";
import { FinalsControls } from "./finals-controls";
import { Marks } from "./marks";
import { Invite, Notice, Timing } from "./settings";

const CONTENTS: Record<Download, [title: string, about: string]> = {
  entries: ["Entries", "Every version that was handed in, under its entrant's name."],
  tables: ["Tables", "The ladder, entrants and matches, as CSV."],
  backup: ["Backup", "To restore it, unzip it, and add --dir FOLDER to the command that you serve with."],
  finals: ["Finals", "Their results folder, with its site."],
};

function GiveUpChecks() {
  return (
    <div class="actions">
      <Confirm
        label="Give up on these uploads"
        question="Give up on the uploads that cannot be checked?"
        tone="danger"
        task={() => request("DELETE /api/admin/checks", {})}
      >
        <p>They are rejected, and each entrant's earlier version stands. Their files are kept.</p>
      </Confirm>
    </div>
  );
}

function Figures({ overview: { queue, disk }, entrants }: { overview: Overview; entrants: EntrantInfo[] }) {
  const working = entrants.filter(({ status }) => status.version !== null).length;
  return (
    <div class="stats">
      <Stat title="Entrants" figure={formatNumber(entrants.length)}>
        {formatNumber(working)} with a working bot
      </Stat>
      <Stat title="Queue" figure={formatNumber(queue.checks + queue.challenges)}>
        {plural(queue.checks, "check")} and {plural(queue.challenges, "challenge")}
      </Stat>
      <Stat title="Playing" figure={formatNumber(queue.playing)}>
        of {plural(queue.jobs, "ladder match", "ladder matches")} at once
      </Stat>
      <Stat title="Free disk" figure={formatBytes(disk.freeBytes)}>
        Uploads {formatBytes(disk.uploadBytes)}, replays {formatBytes(disk.replayBytes)} of{" "}
        {formatBytes(disk.replayLimitBytes)}
      </Stat>
    </div>
  );
}

function Downloads({ hasFinals }: { hasFinals: boolean }) {
  const { isSeasonOver } = useContestState().contest;
  const absent = [!hasFinals && "finals", isSeasonOver && "backup"];
  const offered = Object.entries(CONTENTS).filter(([name]) => !absent.includes(name));
  return (
    <Section title="Downloads">
      <ul class="downloads">
        {offered.map(([name, [title, about]]) => (
          <li key={name}>
            <a class="pill" href={downloadAddress("GET /api/admin/downloads/:name", { name })} download>
              <Icon name="download" /> {title}
            </a>
            <small class="quiet">{about}</small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

/** The organiser's page. */
export function AdminPage() {
  useTitle("Organise");
  const { phase, isSeasonOver } = useContestState().contest;
  const overview = useLive("GET /api/admin", {});
  const list = useLive("GET /api/admin/entrants", {});
  const finals = useLive("GET /api/finals", {});
  if (!overview.value || !list.value || !finals.value) return <Pending of={overview} />;

  const { entrants } = list.value;
  const controls = (
    <FinalsControls finals={finals.value} plan={overview.value.finalsPlan} entrants={entrants} />
  );
  if (isSeasonOver)
    return (
      <Names among={entrants.map((bot) => bot.name)}>
        <EarlierSeason entrants={entrants}>
          <Downloads hasFinals={finals.value.status === "done"} />
        </EarlierSeason>
      </Names>
    );
  return (
    <Names among={entrants.map((bot) => bot.name)}>
      <header class="title">
        <h1>Organise</h1>
        <Countdown />
      </header>
      <div class="banners" role="alert">
        {overview.value.alerts.map(({ code, message }) => (
          <Banner key={code} tone="bad" title="Warning">
            {visible(message.replace(/^Warning: (.)/, (_, first) => first.toUpperCase()))}
          </Banner>
        ))}
        {overview.value.alerts.some(({ code }) => code === "checks") && <GiveUpChecks />}
      </div>
      <Figures overview={overview.value} entrants={entrants} />
      <div class="columns">
        <div class="stack">
          {phase === "open" ? <Invite overview={overview.value} /> : controls}
          <Marks />
          <Entrants entrants={entrants} />
          <Copies />
          {phase === "open" ? controls : <Invite overview={overview.value} />}
        </div>
        <div class="stack">
          <Timing isPaused={overview.value.isPaused} />
          <Notice />
          <Coursework overview={overview.value} />
          <Downloads hasFinals={finals.value.status === "done"} />
        </div>
      </div>
    </Names>
  );
}
