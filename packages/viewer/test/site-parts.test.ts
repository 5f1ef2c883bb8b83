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
