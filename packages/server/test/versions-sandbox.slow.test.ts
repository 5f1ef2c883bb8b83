import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { bareCpp } from "../../runner/test/support";
import { script, startContest } from "./support";

const quotas = { uploadsPerMinute: 100 };

testWith(
  "bubblewrap",
  "python",
  "compiler",
)(
  "in the sandbox, the kits are accepted as they are, compilers are quoted, and a bot cannot read the contest",
  async () => {
    const { dir, as, visitor, alerts, notices } = await startContest({ quotas, isolation: undefined });
    const ada = await as("ada");
    const kit = await visitor.get("/api/kits/py");
    expect((await ada.handIn(kit, "boulders-py.zip")).problem).toBeNull();

    const cpp = await ada.handIn(bareCpp("undeclared();"), "bot.cpp");
    expect(cpp.problem).toMatch(/bot\.cpp:\d+:\d+: error: .*undeclared/);
    expect((await ada.handIn(bareCpp(""), "bot.cpp")).problem).toBeNull();
    const nosy = await ada.handIn(
      `import boulders\nopen(${JSON.stringify(join(dir, "contest.db"))})\n`,
      "bot.py",
    );
    expect(nosy.problem).toMatch(/line 2.*FileNotFoundError/s);

    // It has the name of a kit's file, so the same bytes under another name are worth another check.
    const source =
      "from boulders import Bot, run\nclass B(Bot):\n    def play(self, view): return 1\nrun(B)\n";
    const misnamed = await ada.handIn(source, "boulders.py");
    expect(misnamed.status).toBe("rejected");
    expect(await ada.upload(source, "boulders.py")).toMatchObject({ id: misnamed.id, isRepeat: true });
    const renamed = await ada.handIn(source, "bot.py");
    expect(renamed.status).toBe("accepted");
    expect(await ada.upload(source, "bot (2).py")).toMatchObject({ id: renamed.id, isRepeat: true });
    expect([await alerts(), notices]).toEqual([[], []]);
  },
);

testWith("bubblewrap")(
  "a finalist finds neither the finals' results nor their seed from where it lies",
  async () => {
    const contest = await startContest({ isolation: undefined, finals: { rounds: 1 } });
    const { dir, admin } = contest;
    await contest.pause();
    const looking = `echo "$0 $*" >&2; env >&2; find ${dir} "$(dirname "$0")/.." -type f >&2`;
    const [ada] = await contest.enter({ ada: script(2).replace("\n", `\n${looking}\n`), bob: script(1) });
    await contest.resume();
    const { seed } = await contest.playFinals();
    await admin.post("/api/admin/finals/reveal", { step: 1000 });
    const [{ id, kind }] = await ada.all("/api/matches", "matches");
    const { players } = await ada.get(`/api/matches/${id}/replay`);
    const log = JSON.stringify(players.find(({ name }) => name === "ada").log);
    expect([kind, existsSync(join(dir, "finals/results/results.db"))]).toEqual(["finals", true]);
    expect(log).toContain("bot.sh");
    for (const secret of [".db", "finals", seed]) expect(log).not.toContain(secret);

    for (const path of ["results.db", "results/results.db", "..%2fresults%2fresults.db"])
      expect((await ada.send("GET", `/finals/${path}`)).status, path).toBe(404);
    const site = Object.entries(await contest.download("finals")).filter(([name]) =>
      name.startsWith("finals/public/"),
    );
    expect(site.map(([name]) => name)).toContain("finals/public/index.html");
    expect(site.filter(([, bytes]) => bytes.includes(dir)).map(([name]) => name)).toEqual([]);
  },
);
