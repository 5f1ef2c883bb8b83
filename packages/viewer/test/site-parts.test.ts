import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { textOf } from "./browser";
import { useViewer } from "./pages";

const { openWithScript } = useViewer();

testWith("chromium")("the parts show live data from plain props, with the page's own links", async () => {
  const page = await openWithScript(`
    import { attach } from "@arena/ui/page";
    import { Bracket, Standings } from "@arena/ui/results";
    import styles from "@arena/ui/results.css";
    import { CrossTable } from "../src/site/overview/cross-table";

    const view = attach(document.body, { styles: [styles] });
    const linkTo = (...words) => "/ladder/" + words.filter(Boolean).join("/");
    window.update = (names, wins, winner) => {
      const standings = names.map((name, at) => ({ rank: at + 1, name, rating: { elo: 0, low: -9, high: 9 }, version: 7 }));
      const semiFinal = { names: ["ada", "bob"], seeds: [1, 2], winner };
      view.render(<>
        <Standings standings={standings} columns={[{ title: "Version", cell: (row) => row.version }]} linkTo={linkTo} />
        <CrossTable names={names} pairings={[{ a: "ada", b: "bob", wins, draws: 0, losses: 1, margin: 0 }]} />
        <Bracket rounds={[[semiFinal, null], [null]]} />
      </>);
    };
    update(["bob", "ada"], 0);
  `);
  await textOf(page, ".standings tbody tr").toBe("1bob70 | 2ada70");
  await textOf(page, "a[href='/ladder/ada']").toBe("ada");
  await textOf(page, ".tie").toBe("1ada2bob | ?? | ??");
  await page.evaluate(() => window.update(["ada", "bob"], 3, "ada"));
  await textOf(page, ".standings .name").toBe("ada | bob");
  await textOf(page, ".cross td a").toBe("75 | 25");
  await textOf(page, ".tie").toBe("1ada2bob | ?? | 1ada?");
});

testWith("chromium")(
  "a short name of wide letters heads its column of the cross table in one line",
  async () => {
    const page = await openWithScript(`
    import { attach } from "@arena/ui/page";
    import styles from "@arena/ui/results.css";
    import cross from "../src/site/overview/cross-table.css";
    import { CrossTable } from "../src/site/overview/cross-table";

    attach(document.body, { styles: [styles, cross] }).render(<CrossTable names={["ada", "mummy"]} pairings={[]} />);
  `);
    await textOf(page, ".cross thead .name").toBe("ada | mummy");
    const [row, ada, mummy] = await Promise.all(
      ["tr", "th:nth-of-type(1) .name", "th:nth-of-type(2) .name"].map((part) =>
        page.locator(`.cross thead ${part}`).boundingBox(),
      ),
    );
    expect(mummy.width).toBeCloseTo(ada.width, 0);
    expect(mummy.height).toBeGreaterThan(mummy.width);
    expect(mummy.y).toBeGreaterThanOrEqual(row.y);
  },
);
