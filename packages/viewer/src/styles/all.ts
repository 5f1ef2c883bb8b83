import base from "@arena/ui/base.css";
import buttons from "@arena/ui/buttons.css";
import { RENDERERS } from "../renderers";
import card from "./card.css";
import forfeits from "./forfeits.css";
import headline from "./headline.css";
import help from "./help.css";
import leadChart from "./lead-chart.css";
import log from "./log.css";
import markers from "./markers.css";
import name from "./name.css";
import opener from "./opener.css";
import panel from "./panel.css";
import picture from "./picture.css";
import player from "./player.css";
import problem from "./problem.css";
import screening from "./screening.css";
import seated from "./seated.css";
import timeline from "./timeline.css";
import transcript from "./transcript.css";

/** Every stylesheet that the player needs. A game's come last, so that they can rearrange it. */
export const STYLES = [
  base,
  buttons,
  name,
  problem,
  opener,
  player,
  headline,
  forfeits,
  card,
  panel,
  log,
  help,
  timeline,
  leadChart,
  markers,
  transcript,
  picture,
  seated,
  screening,
  ...RENDERERS.flatMap(({ styles }) => styles),
];
