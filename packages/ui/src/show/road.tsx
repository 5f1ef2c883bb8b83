import { Name } from "../basics";
import { formatScore } from "../results";
import type { Road } from "../show-plan";

function verbOf({ points }: Road["stages"][number]): string {
  if (!points) return "Against";
  return points[0] === points[1] ? "Drew with" : points[0] > points[1] ? "Beat" : "Lost to";
}

/** A Swiss bot's opponents, stage by stage. */
export function RoadList({ road }: { road: Road }) {
  return (
    <div class="road" style={{ "--size": Math.min(1, 7 / (road.stages.length + 1)) }}>
      <h2>
        <Name of={road.name} /> <span>stage by stage</span>
      </h2>
      <ol>
        {road.stages.map((stage, index) => (
          <li key={index}>
            <span class="quiet">
              {stage.opponent === null ? "Sat out, as the number of bots is odd" : verbOf(stage)}
            </span>
            {stage.opponent !== null && (
              <>
                <Name of={stage.opponent} />
                <b>{stage.points ? formatScore(stage.points) : "secret"}</b>
              </>
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** It leads into one of a leader's earlier wins. */
export function LookBackSlide({ name, opponent, road }: { name: string; opponent: string; road?: Road }) {
  return (
    <div class="slide look-back">
      <h1>
        A look back at <Name of={name} />
      </h1>
      {road && <RoadList road={road} />}
      <p>
        Its place is still to be revealed. Next, a match that it won against <Name of={opponent} />.
      </p>
    </div>
  );
}
