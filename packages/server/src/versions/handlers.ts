import { createReadStream } from "node:fs";
import type { VERSIONS } from "../api/routes";
import { found, Refusal } from "../core/refusal";
import { viewStatus } from "../entrants/handlers";
import { attachment } from "../http/attachment";
import type { Handlers } from "../http/handler";
import { readFormFile } from "../http/multipart";
import { readPage } from "../http/paging";
import { sendStream } from "../http/stream";
import type { Contest } from "../serve/contest";
import type { Challenge } from "../store/challenges";
import { findVersion, viewVersion } from "../views/versions";

/** What a form may add to its file. */
const FORM_BYTES = 16 * 1024;

function viewChallenge({ id, isDone, match }: Challenge) {
  return { id, match, status: isDone ? "done" : "waiting" } as const;
}

export function versionHandlers(contest: Contest): Handlers<typeof VERSIONS> {
  const { store, uploads, challenges } = contest;
  return {
    async upload({ http, viewer, sight }) {
      if (Number(http.req.header("Content-Length")) > uploads.limitBytes + FORM_BYTES)
        throw uploads.tooLarge();
      const { version, isRepeat } = await uploads.receive(viewer, () => readFormFile(http.env.incoming));
      return { ...viewVersion(store, sight(), version), isRepeat };
    },

    versions({ viewer, sight, query }) {
      const seen = sight();
      const named = query.entrant === undefined ? viewer : store.accounts.named(query.entrant);
      const account = found(named && seen.owns(named.id) ? named : undefined, "entrant");
      const { items, next } = readPage(query, (page) => store.versions.of(account.id, page));
      const status = account.role === "entrant" ? viewStatus(contest, account) : null;
      const playing = status?.version && store.versions.get(status.version.id);
      return {
        versions: items.map((version) => viewVersion(store, seen, version)),
        next,
        status,
        playing: playing ? viewVersion(store, seen, playing) : null,
      };
    },

    version: ({ id, sight }) => viewVersion(store, sight(), findVersion(store, sight(), id)),

    async source({ id, sight, http }) {
      const { account, path, fileName, bytes } = findVersion(store, sight(), id);
      const file = store.files.locate(found(path, "upload"));
      await uploads.lost.find(account);
      if (uploads.lost.has(id))
        throw new Refusal("not-found", "The server has lost this file. Handing in the same one restores it.");
      const headers = { "Content-Type": "application/octet-stream", "Content-Length": String(bytes) };
      return sendStream(http, { ...headers, ...attachment(fileName) }, () => createReadStream(file));
    },

    activate({ id, viewer, sight }) {
      const version = findVersion(store, sight(), id);
      uploads.activate(viewer, version);
      return viewVersion(store, sight(), version);
    },

    challenge: async ({ viewer, body }) => viewChallenge(await challenges.add(viewer, body.opponent)),

    challengeStatus({ id, sight }) {
      const challenge = store.challenges.get(id);
      return viewChallenge(
        found(challenge && sight().owns(challenge.account) ? challenge : undefined, "challenge"),
      );
    },
  };
}
