import {
  Crowd,
  Featured,
  type FeaturedProps,
  FinalsShow,
  Icon,
  Mascot,
  Names,
  visible,
} from "@arena/viewer/internal/parts";
import type { FinalsInfo } from "../../api/shapes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useAction } from "../live/use-action";
import { useLive } from "../live/use-live";
import { useReplay } from "../matches/use-replay";
import { Banner, Disconnected } from "../shell/banners";
import { useSituation, useTitle } from "../shell/context";
import { Progress } from "./progress";

function LoadedMatch({ replay, ...rest }: Omit<FeaturedProps, "opened" | "cursor"> & { replay: string }) {
  return <Featured {...useReplay(replay, true)} {...rest} />;
}

function BeforeShow({ finals }: { finals: FinalsInfo }) {
  const { isPaused, notice } = useSituation().contest;
  const isRunning = finals.status === "running";
  return (
    <main class="show festive">
      <div class="slide opening">
        <h1>
          <Mascot seat={0} />{" "}
          {!isRunning ? "No finals yet" : isPaused ? "The finals are paused" : "The finals are on"}{" "}
          <Mascot seat={1} />
        </h1>
        <Crowd names={finals.finalists} />
        {isRunning && <Progress finals={finals} />}
        {notice && (
          <Banner tone="news" title="From the organiser">
            {visible(notice)}
          </Banner>
        )}
      </div>
    </main>
  );
}

/** The finals on a whole screen, at the step that the organiser has come to. Only with `onStep` can it be moved. */
export function LiveShow({
  finals,
  onStep,
  exit,
}: {
  finals: FinalsInfo;
  onStep?(step: number): void;
  exit?: string;
}) {
  const { show, finalists } = finals;
  const { title } = useSituation().contest;
  return (
    <Names among={finalists}>
      {show ? (
        <FinalsShow
          step={show.screen}
          index={show.step}
          steps={show.steps}
          onStep={onStep}
          Match={LoadedMatch}
          exit={exit}
          title={visible(title)}
        />
      ) : (
        <BeforeShow finals={finals} />
      )}
    </Names>
  );
}

/** The organiser presents the show here, and anybody else follows it. */
export function ShowPage() {
  useTitle("Finals");
  const { me } = useSituation();
  const { value: finals } = useLive("GET /api/finals", {});
  const { run, complaint } = useAction();
  const presents = me?.role === "organiser";
  const reveal = (step: number) => run(() => request("POST /api/admin/finals/reveal", { step }));
  return (
    <>
      {finals && <LiveShow finals={finals} onStep={presents ? reveal : undefined} exit={to.finals} />}
      <nav class="leave">
        <a
          class="round"
          href={presents ? to.admin : to.finals}
          title="Leave the show"
          aria-label="Leave the show"
        >
          <Icon name="close" />
        </a>
        {complaint}
      </nav>
      <Disconnected />
    </>
  );
}
