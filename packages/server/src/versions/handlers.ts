import { createReadStream } from "node:fs";
import type { EntrantStatus } from "../accounts/routes";
import type { Account } from "../core/account";
import { found, Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import type { Sight } from "../core/sight";
import { attachment, readPage, sendStream } from "../http/answers";
import type { Handlers, Reply } from "../http/handler";
import { readFormFile } from "../http/multipart";
import type { LostUploads } from "./lost-uploads";
import type { Version, VersionTables } from "./queries";
import type { VERSIONS, VersionInfo } from "./routes";
import type { Uploads } from "./uploads";

/** What a form may add to its file. */
const FORM_BYTES = 16 * 1024;

/** What the features above this one know of a version and its entrant. */
interface Lookups {
  statusOf(entrant: Account): EntrantStatus;
  ratingOf(version: number, sight: Sight): Pick<VersionInfo, "rating" | "provisional">;
}

export function versionHandlers(
  { store, uploads, lostUploads }: Services<VersionTables> & { uploads: Uploads; lostUploads: LostUploads },
  { statusOf, ratingOf }: Lookups,
): Handlers<typeof VERSIONS> {
  function find(id: number, sight: Sight): Version {
    const version = store.versions.get(id);
    return found(version && sight.owns(version.account) ? version : undefined, "version of yours");
  }

  function view(version: Version, sight: Sight): Reply<typeof VERSIONS.version> {
    const [account, person] = [store.accounts.get(version.account), store.people.get(version.person ?? 0)];
    const realName = (sight.seesRealNames && person?.realName) || null;
    return {
      ...version,
      handedInBy: person && person.name !== account?.name ? { name: person.name, realName } : null,
      ...ratingOf(version.id, sight),
      parameters: JSON.parse(version.parameters),
      mainFile: JSON.parse(version.mainFile ?? "null"),
      isActive: account?.activeVersion === version.id,
    };
  }

  return {
    async upload({ http, viewer, sight }) {
      if (Number(http.req.header("Content-Length")) > uploads.limitBytes + FORM_BYTES)
        throw uploads.tooLarge();
      const { version, isRepeat } = await uploads.receive(viewer, () => readFormFile(http.env.incoming));
      return { ...view(version, sight()), isRepeat };
    },

    versions({ viewer, sight, query }) {
      const seen = sight();
      const named = query.entrant === undefined ? viewer : store.accounts.named(query.entrant);
      const account = found(named && seen.owns(named.id) ? named : undefined, "entrant");
      const { items, next } = readPage(query, (page) => store.versions.of(account.id, page));
      const status = account.role === "entrant" ? statusOf(account) : null;
      const playing = status?.version && store.versions.get(status.version.id);
      return {
        versions: items.map((version) => view(version, seen)),
        next,
        status,
        playing: playing ? view(playing, seen) : null,
      };
    },

    version: ({ id, sight }) => view(find(id, sight()), sight()),

    async source({ id, sight, http }) {
      const version = store.versions.get(id);
      const { account, path, fileName, bytes } = found(
        version && sight().seesSource(version) ? version : undefined,
        "version of yours",
      );
      const file = store.files.locate(found(path, "upload"));
      await lostUploads.find(account);
      if (lostUploads.has(id))
        throw new Refusal("not-found", "The server has lost this file. Handing in the same one restores it.");
      const headers = { "Content-Type": "application/octet-stream", "Content-Length": String(bytes) };
      return sendStream(http, { ...headers, ...attachment(fileName) }, () => createReadStream(file));
    },

    activate({ id, viewer, sight }) {
      const version = find(id, sight());
      uploads.activate(viewer, version);
      return view(version, sight());
    },
  };
}
