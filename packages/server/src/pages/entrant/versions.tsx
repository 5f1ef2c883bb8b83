import { visible } from "@arena/ui";
import { formatRange, formatTally, TallyBar, useRemembered } from "@arena/ui/results";
import type { EntrantStatus } from "../../accounts/routes";
import type { VersionInfo } from "../../versions/routes";
import { downloadAddress, request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Badge, Empty, Pager, Pending } from "../parts/basics";
import { ActionButton } from "../parts/form";
import { formatMoment, LADDER_SCALE } from "../parts/format";
import { Output } from "./hand-in";

/** The page of versions that the entrant's page asks for too. */
export const VERSIONS_A_PAGE = 8;

const DETAILS = { accepted: "Warnings", rejected: "What went wrong", checking: "Why it waits" };

function Strength({ of: version }: { of: VersionInfo }) {
  const { contest, me } = useContestState();
  const { rating, provisional } = version;
  const isFrozen = contest.isFrozen && me?.role !== "organiser";
  const caveat = isFrozen ? "at the freeze" : provisional ? "provisional" : undefined;
  return (
    <div class="strength">
      <p>
        <b>{rating ? LADDER_SCALE.format(rating.elo) : isFrozen ? "Rating hidden" : "No rating"}</b>{" "}
        {rating && <small class="quiet">{caveat ?? `likely ${formatRange(rating, LADDER_SCALE)}`}</small>}
      </p>
      <TallyBar tally={version} />
      <small class="quiet">
        {formatTally(version)}
        {isFrozen && ", live"}
      </small>
    </div>
  );
}

function VersionLine({ version, owner }: { version: VersionInfo; owner: EntrantStatus | null }) {
  const { me } = useContestState();
  const { id, number, status, isActive, fileName, receivedAt, problem, warnings, parameters } = version;
  const by = version.handedInBy;
  const maySwitch = me?.role === "entrant" && owner?.mayHandIn;
  return (
    <li class="version">
      <div>
        <p>
          <b>Version {number}</b>
          {owner?.version?.id === id && <Badge tone={owner.tone}>{owner.label}</Badge>}
          {status !== "accepted" && <Badge tone={status === "rejected" ? "bad" : "plain"}>{status}</Badge>}
        </p>
        <small class="quiet">
          <a href={downloadAddress("GET /api/versions/:id/source", { id })} download>
            <bdi>{visible(fileName)}</bdi>
          </a>{" "}
          · {formatMoment(receivedAt)}
          {by && ` · by ${visible(by.realName ?? by.name)}`}
          {parameters.map((parameter) => ` · ${visible(parameter.name)} = ${parameter.default}`)}
        </small>
      </div>
      {status === "accepted" && <Strength of={version} />}
      {status === "accepted" && !isActive && maySwitch && (
        <div class="actions">
          <ActionButton task={() => request("POST /api/versions/:id/activate", { id })}>
            Switch to version {number}
          </ActionButton>
        </div>
      )}
      {version.mainFile && (
        <details>
          <summary class="quiet">
            Main file: <bdi>{visible(version.mainFile.path)}</bdi>
          </summary>
          <small>{visible(version.mainFile.reason)}</small>
        </details>
      )}
      {(problem ?? warnings) && (
        <details>
          <summary class="quiet">{DETAILS[status]}</summary>
          <Output of={version} />
        </details>
      )}
    </li>
  );
}

/** All that an entrant has handed in. Only the organiser names one. */
export function Versions({ entrant }: { entrant?: string }) {
  const [before, setBefore] = useRemembered<number | undefined>("versions", undefined);
  const list = useLive("GET /api/versions", { entrant, before, limit: VERSIONS_A_PAGE });
  if (!list.value) return <Pending of={list} />;
  const { versions, next, status, playing } = list.value;
  if (versions.length === 0) return <Empty>Nothing has been handed in yet.</Empty>;
  // The first page always has the one that plays.
  const older =
    playing && before === undefined && !versions.some(({ id }) => id === playing.id) ? [playing] : [];
  return (
    <>
      <ul>
        {[...older, ...versions].map((version) => (
          <VersionLine key={version.id} version={version} owner={status} />
        ))}
      </ul>
      <Pager before={before} next={next} onTurn={setBefore} />
    </>
  );
}
