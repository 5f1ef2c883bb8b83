// Whether a game's shapes can be learning spaces. It is here so that a game can be checked without `@arena/learning`.
import { formatCount } from "@arena/support/text";
import type { Bounds, DataShape, GameShapes } from "../data-shape";

/** Every step carries a mask with a byte for each action. */
export const MOST_LEARNT_ACTIONS = 2 ** 16;
const MOST_OBSERVED = 2 ** 20;
const LARGEST_FLOAT32 = 3.4e38;

class Unlearnable extends Error {}

function refuse(path: string, problem: string): never {
  throw new Unlearnable(`${path} ${problem}`);
}

function rangeOf({ min = -Infinity, max = Infinity }: Bounds, path: string): number {
  const lacking = [min < -LARGEST_FLOAT32 && ".min(...)", max > LARGEST_FLOAT32 && ".max(...)"];
  if (lacking.some(Boolean))
    refuse(path, `has no bound. Add ${lacking.filter(Boolean).join(" and ")} to it.`);
  return max - min;
}

function longest({ max }: Bounds, path: string): number {
  return max ?? refuse(path, "has no bound on its length. Add .max(...) or .length(...) to it.");
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** How many numbers a value fills in an observation, apart from the lengths of lists. */
function countNumbers(shape: DataShape, path: string): number {
  const count = (): number => {
    switch (shape.kind) {
      case "int":
      case "number":
        rangeOf(shape, path);
        return 1;
      case "boolean":
        return 1;
      case "text":
        return longest(shape, path);
      case "enum":
        return shape.choices.length;
      case "object":
        return sum(shape.fields.map((field) => countNumbers(field.shape, `${path}.${field.name}`)));
      case "list":
        return longest(shape, path) * countNumbers(shape.item, `${path}[]`);
      case "nullable":
        return 1 + countNumbers(shape.inner, path);
      case "union":
        return sum(shape.cases.map((one) => 1 + countNumbers(one, `${path}(${one.value})`)));
    }
  };
  const numbers = count();
  if (numbers <= MOST_OBSERVED) return numbers;
  return refuse(
    path,
    `takes more than the ${formatCount(MOST_OBSERVED)} numbers that an observation may have. Lower the .max(...) of its lists.`,
  );
}

function countValues(shape: DataShape, path: string): number {
  const count = (): number => {
    switch (shape.kind) {
      case "int":
        return rangeOf(shape, path) + 1;
      case "number":
        return refuse(
          path,
          "may be any fraction, so its values cannot be numbered. Use z.int() with bounds.",
        );
      case "boolean":
        return 2;
      case "text":
        return refuse(path, "may be any text, so its values cannot be numbered. Use z.enum([...]).");
      case "enum":
        return shape.choices.length;
      case "object":
        return shape.fields.reduce(
          (all, field) => all * countValues(field.shape, `${path}.${field.name}`),
          1,
        );
      case "list": {
        const [min, max] = [shape.min ?? 0, longest(shape, path)];
        const items = countValues(shape.item, `${path}[]`);
        return items === 1 ? max - min + 1 : (items ** min * (items ** (max - min + 1) - 1)) / (items - 1);
      }
      case "nullable":
        return 1 + countValues(shape.inner, path);
      case "union":
        return sum(shape.cases.map((one) => countValues(one, `${path}(${one.value})`)));
    }
  };
  const values = count();
  if (values <= MOST_LEARNT_ACTIONS) return values;
  return refuse(
    path,
    `has more than the ${formatCount(MOST_LEARNT_ACTIONS)} values that an action mask may have. Narrow its bounds, or let a seat choose one part of it on each turn.`,
  );
}

/**
 * Says what a game lacks for a learning environment, with the place and what to write there, or returns nothing.
 *
 * @param shapes - What the game's `shapes` gives, if it has that method.
 */
export function checkLearnable(shapes: GameShapes | undefined): string | undefined {
  if (!shapes) return "it has no shapes to make the spaces from. Write it with defineGame.";
  try {
    countNumbers(shapes.view, "view");
    countValues(shapes.action, "action");
    return undefined;
  } catch (error) {
    if (error instanceof Unlearnable) return error.message;
    throw error;
  }
}
