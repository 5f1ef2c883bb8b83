import * as house from "@arena/bots";
import { InputError } from "@arena/game";
import { quote, suggest } from "@arena/support/text";
import { boulders } from "../encodings/boulders";
import type { LearnableGame } from "../encodings/encoding";
import { toonsplat } from "../encodings/toonsplat";

interface KnownGame extends LearnableGame {
  packaged: house.PackagedGame;
}

const GAMES: KnownGame[] = [
  { ...boulders, packaged: house.boulders },
  { ...toonsplat, packaged: house.toonsplat },
];

export function gameNamed(name: string): KnownGame {
  const game = GAMES.find(({ rules }) => rules.name === name.toLowerCase());
  if (game) return game;
  const names = GAMES.map(({ rules }) => rules.name);
  throw new InputError(`there is no game ${quote(name)}. ${suggest(name, names, "games")}`, "bad-option");
}
