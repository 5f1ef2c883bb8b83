import { bySeat } from "@arena/game/internal";
import type { StageSummary } from "@arena/game/internal/results";
import { capitalise } from "@arena/support/text";
import { Name, visible } from "@arena/ui";
import { Details, type Linking, TieBox } from "@arena/ui/results";
import { pointsOf } from "@arena/ui/tournament";

/** A stage with more meetings than this starts closed. */
const FEW_MEETINGS = 8;

/** A Swiss's stages, each with its meetings and byes. */
export function Stages({ stages, linkTo }: Linking & { stages: readonly StageSummary[] }) {
  return (
    <div class="stages">
      {stages.map(({ name, meetings, byes }) => (
        <Details key={name} name={name} open={meetings.length <= FEW_MEETINGS}>
          <summary>
            <b>{capitalise(visible(name))}</b>
            {byes.map((bot) => (
              <span key={bot} class="bye quiet">
                {" "}
                Bye: <Name of={bot} />
              </span>
            ))}
          </summary>
          <ol class="ties">
            {meetings.map((meeting) => {
              const [names, points] = [[meeting.a, meeting.b], pointsOf(meeting)];
              const sides = bySeat((side) => ({
                name: names[side],
                points: points[side],
                won: points[side] > points[1 - side],
              }));
              return (
                <li key={meeting.a}>
                  <TieBox sides={sides} href={linkTo?.(meeting.a, meeting.b, name)} />
                </li>
              );
            })}
          </ol>
        </Details>
      ))}
    </div>
  );
}
