import { refuseBadInput } from "../core/refusal";
import { sha256 } from "../core/secrets";
import type { Services } from "../core/services";
import type { Handlers, HttpContext, Reply } from "../http/handler";
import { readWholeFile } from "../http/multipart";
import { diskName, shownName } from "../versions/file-name";
import { digestOf } from "../versions/hashes";
import type { Uploads } from "../versions/uploads";
import type { House } from "./house";
import type { HouseTables } from "./queries";
import type { HOUSE } from "./routes";

type Parts = Services<HouseTables> & { house: House; uploads: Uploads };

function viewHouseBots({ house, store, config }: Parts): Reply<typeof HOUSE.houseBots> {
  const houseBots = house.list().map((bot) => {
    if (bot.digest === null) return { ...bot, description: config.game.houseBots[bot.name].description };
    return {
      ...bot,
      version: store.versions.withDigest(store.accounts.named(bot.name)?.id ?? 0, bot.digest)?.id,
    };
  });
  return { houseBots };
}

async function readBot({ uploads }: Parts, http: HttpContext) {
  const { name, content } = await readWholeFile(http.env.incoming, uploads.limitBytes, uploads.tooLarge());
  const fileName = shownName(name);
  return { fileName, content, digest: digestOf([[diskName(fileName), sha256(content)]]) };
}

/** @param onReplaced - Hears that a name may now stand for another source. */
export function houseHandlers(contest: Parts, onReplaced: () => Promise<void>): Handlers<typeof HOUSE> {
  const nameIn = (http: HttpContext): string => http.req.param("name") ?? "";
  return {
    houseBots: () => viewHouseBots(contest),

    async addHouseBot({ http }) {
      await contest.house
        .add({ name: nameIn(http), ...(await readBot(contest, http)) })
        .catch(refuseBadInput("It cannot be added"));
      await onReplaced();
      return viewHouseBots(contest);
    },

    async changeHouseBot({ http, body }) {
      await contest.house
        .setOnLadder(nameIn(http), body.isOnLadder)
        .catch(refuseBadInput("Nothing has changed"));
      return viewHouseBots(contest);
    },
  };
}
