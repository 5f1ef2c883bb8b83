import * as house from "@arena/bots";
import { InputError } from "@arena/game";
import { quote, suggest } from "@arena/game/internal/text";
import { boulders } from "../../../../games/boulders/encoding/encoding";
import type { LearnableGame } from "../../../../games/encoding";
import { toonsplat } from "../../../../games/toonsplat/encoding/encoding";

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
