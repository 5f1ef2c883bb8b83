import { randomInt } from "node:crypto";

const words = (text: string): string[] => text.trim().split(/\s+/);

// Short, easy to spell, and no insult in any pairing.
const QUALITIES = words(`
  agile alert bold brave bright brisk calm clever cosmic daring eager early epic fair fancy fleet frosty gentle glad
  grand happy hardy honest jolly keen kind lively loyal lucky lunar merry mighty misty neat nimble noble plucky polar
  polite proud quick quiet rapid ready royal sharp shiny sleek smart snowy solar speedy steady sunny swift tidy vivid wise`);
const THINGS = words(`
  acorn arrow aspen badger beacon breeze brook canyon cedar cloud clover comet condor coral crane delta dolphin dragon
  eagle ember falcon fern finch forest gecko glacier heron island jaguar kestrel koala lagoon lantern lark lion lynx
  maple meadow meteor ocean orbit osprey otter owl pebble penguin pine planet puffin river robin rocket sparrow spruce
  summit tiger willow wren`);

/** After so many that were taken, a name gets a number. */
const PLAIN_TRIES = 10;

/** A name to sign in with, such as "brave-otter". The ladder shows it, so it says nothing of the real one. */
export function madeUpName(isFree: (name: string) => boolean): string {
  for (let tries = 0; ; tries++) {
    const number = tries < PLAIN_TRIES ? "" : `-${randomInt(2, 10 + tries)}`;
    const name = `${QUALITIES[randomInt(QUALITIES.length)]}-${THINGS[randomInt(THINGS.length)]}${number}`;
    if (isFree(name)) return name;
  }
}
