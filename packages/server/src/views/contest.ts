import { encode } from "uqr";
import { links } from "../about/links";
import { MAX_NAME_LENGTH } from "../accounts/names";
import { PASSWORD_LENGTH } from "../accounts/passwords";
import type { ContestInfo, Invitation, Overview } from "../api/shapes";
import { phaseOf } from "../core/schedule";
import { viewFinalsPlan } from "../finals/handlers";
import type { Contest } from "../serve/contest";
import { measureDisk } from "../storage/folder";

const timeOf = (ms: number | null): string | null => (ms === null ? null : new Date(ms).toISOString());

export function viewContest({ config, store, alerts, uploads }: Contest): ContestInfo {
  const state = store.state.get();
  return {
    ...state.conditions,
    title: config.title,
    turnName: config.game.turnName,
    phase: phaseOf(state),
    now: new Date().toISOString(),
    deadline: timeOf(state.deadline),
    isClosed: state.isClosed,
    freeze: timeOf(state.freeze),
    isFrozen: state.frozen !== null,
    isPaused: state.isPaused || alerts.stopsPlay,
    isPublic: config.isPublic,
    isJoinable: state.isJoinable,
    notice: state.notice,
    kits: config.kits,
    hasPlayground: config.playground !== undefined,
    limits: {
      uploadBytes: uploads.limitBytes,
      uploadsPerMinute: config.quotas.uploadsPerMinute,
      nameLength: MAX_NAME_LENGTH,
      shortestPassword: PASSWORD_LENGTH.min,
    },
  };
}

export function viewInvitation({ store }: Contest, url: string): Invitation {
  const { joinCode, isJoinable } = store.state.get();
  const qr = encode(isJoinable ? links.join(url, joinCode) : url, { border: 2 }).data;
  return { url, joinCode: isJoinable ? joinCode : null, qr };
}

export async function viewOverview(contest: Contest, url: string): Promise<Overview> {
  // It looks at the finalists' files, which may raise an alert.
  const finalsPlan = await viewFinalsPlan(contest);
  const { store, config, alerts, ladder } = contest;
  const { joinCode, isJoinable, isPaused, projectorKey } = store.state.get();
  return {
    url,
    projectorUrl: links.projector(url, projectorKey),
    joinCode,
    isJoinable,
    isPaused,
    alerts: alerts.list(),
    queue: {
      checks: store.versions.countUnchecked(),
      challenges: store.challenges.waiting().length,
      playing: ladder.playing,
      jobs: config.jobs,
    },
    disk: {
      freeBytes: measureDisk(store.folder).freeBytes,
      uploadBytes: store.versions.bytes(),
      replayBytes: store.replays.bytes,
      replayLimitBytes: Math.floor(config.quotas.replaysMb * 2 ** 20),
    },
    finalsPlan,
  };
}
