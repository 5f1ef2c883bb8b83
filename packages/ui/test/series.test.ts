import { expect, test } from "vitest";
import { turnsToPlot } from "../src/renderer/series";

test("a chart of a million turns has few points, and keeps a spike of one turn", () => {
  const turns = turnsToPlot(1e6, (turn) => (turn === 777_777 ? 50 : 0));
  expect(turns).toContain(777_777);
  expect(turns.length).toBeLessThan(1500);
});
