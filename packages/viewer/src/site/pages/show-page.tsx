import { readAddress, setInAddress } from "@arena/ui/page";
import { Player } from "@arena/ui/player";
import { Controls, FinalsShow, type MatchProps, NoReplay } from "@arena/ui/show";
import { planShow, titleOf } from "@arena/ui/show-plan";
import { useMemo, useState } from "preact/hooks";
import { useMatches } from "../load";
import type { Tournament } from "../tournament";
import { useReplay } from "./replay-page";

/** A match in the whole player, for a show on one screen. Going on before its end goes to its end. */
function FeaturedMatch(props: MatchProps) {
  const { actions } = props;
  const { opened, cursor } = useReplay(props.replay, false);
  if (!opened || !("replay" in opened)) return <NoReplay {...props} hasFailed={opened !== undefined} />;
  return (
    <Player match={opened} cursor={cursor} autoplay={!cursor.atResult}>
      <b class="roomy occasion">{titleOf(props)}</b>
      {actions && (
        <Controls
          next={() => (cursor.atResult ? actions.next() : cursor.seek(cursor.end))}
          back={actions.back}
          pause={() => (cursor.playing ? cursor.pause() : cursor.play())}
        />
      )}
    </Player>
  );
}

/** The show for the finals, at the step that the address holds. */
export function ShowPage({ tournament }: { tournament: Tournament }) {
  // Every match that the show plays has one of the first two bots in it.
  const first = useMatches(tournament, tournament.names[0]);
  const second = useMatches(tournament, tournament.names[1] ?? tournament.names[0]);
  const steps = useMemo(() => {
    if (!first || !second) return undefined;
    const others = second.matches.filter(({ names }) => !names.includes(tournament.names[0]));
    return planShow(tournament, [...first.matches, ...others]);
  }, [tournament, first, second]);
  const [step, setStep] = useState(() => Number.parseInt(readAddress().get("show") ?? "", 10) || 0);
  const goTo = (next: number): void => {
    setInAddress({ show: String(next), turn: null, spoilers: null });
    setStep(next);
  };
  if (!steps) return null;
  const index = Math.max(0, Math.min(step, steps.length - 1));
  return (
    <FinalsShow
      step={steps[index]}
      index={index}
      steps={steps.length}
      onStep={goTo}
      Match={FeaturedMatch}
      exit="#results"
      gameTitle={tournament.title}
    />
  );
}
