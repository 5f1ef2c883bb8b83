import { join } from "node:path";
import { expect } from "vitest";
import { testWith } from "../../../test/support/programs";
import { bareCpp } from "../../runner/test/support";
import { startContest } from "./support";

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
