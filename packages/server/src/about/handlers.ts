import pLimit from "p-limit";
import { encode } from "uqr";
import { MAX_NAME_LENGTH } from "../accounts/names";
import { PASSWORD_LENGTH } from "../accounts/passwords";
import { offeredKits, takenLanguages } from "../core/languages";
import { found, Refusal } from "../core/refusal";
import { phaseOf } from "../core/schedule";
import { isSeasonOver, seasonOf } from "../core/season";
import { isSameSecret } from "../core/secrets";
import type { Services } from "../core/services";
import { editorLanguages } from "../drafts/editor-languages";
import { attachment } from "../http/answers";
import type { Handlers, Reply } from "../http/handler";
import type { Thread } from "../threads/thread";
import type { Uploads } from "../versions/uploads";
import type * as jobs from "./jobs";
import { links } from "./links";
import type { ABOUT, PROJECTOR, Toolset } from "./routes";
import { FIRST_PAGE, type Rules } from "./rules";

/** The organiser may install a library while the server runs. */
const TOOLSETS_KEPT_MS = 60_000;

export function viewContest(contest: Services & { uploads: Uploads }): Reply<typeof ABOUT.contest> {
  const { config, store, alerts, uploads } = contest;
  const inEditor = editorLanguages(contest);
  const state = store.state.get();
  return {
    ...state.conditions,
    isWasm: state.conditions.isWasm ?? false,
    title: config.title,
    gameTitle: config.game.title,
    isScoreless: config.game.isScoreless,
    turnName: config.game.turnName,
    season: seasonOf(state).number,
    isSeasonOver: isSeasonOver(state),
    phase: phaseOf(state),
    now: new Date().toISOString(),
    deadline: state.deadline,
    isClosed: state.isClosed,
    freeze: state.freeze,
    isFrozen: state.frozen !== null,
    isPaused: state.isPaused || alerts.stopsPlay,
    isPublic: config.isPublic,
    isJoinable: state.isJoinable,
    teamSize: state.teamSize ?? 1,
    notice: state.notice,
    languages: takenLanguages(contest),
    editorLanguages: inEditor,
    kits: offeredKits(contest),
    hasPlayground: inEditor.length > 0,
    limits: {
      uploadBytes: uploads.limitBytes,
      uploadsPerMinute: config.quotas.uploadsPerMinute,
      nameLength: MAX_NAME_LENGTH,
      shortestPassword: PASSWORD_LENGTH.min,
    },
  };
}

export function aboutHandlers(
  contest: Services & { uploads: Uploads; fileThread: Thread<typeof jobs> },
  rules: Rules | null,
  url: string,
): Handlers<typeof ABOUT & typeof PROJECTOR> {
  const { store, config, fileThread } = contest;
  const { handout, typescriptRunner } = config;
  const kits = new Map<string, Uint8Array>();
  const oneAtATime = pLimit(1);
  let toolsets: { found: Promise<Toolset[]>; at: number } | undefined;
  return {
    contest: ({ isAdmitted }) => ({ ...viewContest(contest), ...(!isAdmitted && { notice: null }) }),
    rules: ({ query: { page = FIRST_PAGE } }) => ({
      html: rules && found(rules.pages.get(page), "page of the rules"),
    }),

    async languages() {
      if (config.queue) return { languages: [] };
      if (!toolsets || Date.now() - toolsets.at > TOOLSETS_KEPT_MS)
        toolsets = { found: fileThread.call("findToolsets"), at: Date.now() };
      const taken = takenLanguages(contest);
      return { languages: (await toolsets.found).filter(({ language }) => taken.includes(language)) };
    },

    rulesPicture({ http }) {
      const { type, bytes } = found(rules?.pictures.get(http.req.param("name") ?? ""), "picture");
      const headers = {
        "Content-Type": type,
        // Its name is its hash.
        "Cache-Control": "max-age=31536000, immutable",
        // An SVG file that is opened by itself is a page, which must not act as one of the contest's.
        "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
      };
      return new Response(bytes as BodyInit, { headers });
    },

    async kit({ http }) {
      const { file, ending } = found(
        offeredKits(contest).find((kit) => kit.ending === http.req.param("ending")),
        "kit",
      );
      const zip = await oneAtATime(async () => {
        if (!kits.has(file))
          kits.set(file, await fileThread.call("packKit", file, { handout, typescriptRunner }));
        return kits.get(file);
      });
      const headers = {
        "Content-Type": "application/zip",
        ...attachment(`${config.game.name}-${ending}.zip`),
      };
      return new Response(zip as BodyInit, { headers });
    },

    invitation({ http }) {
      const { projectorKey, joinCode, isJoinable } = store.state.get();
      if (!isSameSecret(http.req.param("key") ?? "", projectorKey))
        throw new Refusal("wrong-key", "This is not the projector's link. The organiser's page has it.");
      const qr = encode(isJoinable ? links.join(url, joinCode) : url, { border: 2 }).data;
      return { url, joinCode: isJoinable ? joinCode : null, qr };
    },
  };
}
