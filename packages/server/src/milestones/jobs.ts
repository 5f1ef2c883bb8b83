import { PeopleStore } from "../accounts/people";
import { connectDatabase } from "../storage/database";
import { LAYOUT } from "../storage/folder";
import { inContest, untilClosed } from "../threads/worker";
import { AttemptStore } from "./attempts";
import { everybodysMarks, type MarkedPerson } from "./marks";
import { type Milestone, MilestoneStore } from "./queries";

/** The milestones and everybody's marks, at one moment. It looks at every version, which would hold up requests. */
export function readMarks(): Promise<{ milestones: Milestone[]; people: MarkedPerson[] }> {
  return untilClosed(async () => {
    const database = await connectDatabase(inContest(LAYOUT.database));
    const tables = { people: new PeopleStore(database), attempts: new AttemptStore(database) };
    try {
      return database.atOneMoment(() => {
        const milestones = new MilestoneStore(database).list();
        return { milestones, people: everybodysMarks(tables, milestones) };
      });
    } finally {
      database.close();
    }
  });
}
