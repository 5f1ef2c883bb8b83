import { formatTimeControl, type Settings } from "@arena/game";
import { capitalise } from "@arena/support/text";
import { useState } from "preact/hooks";
import type { GameChoice } from "../../seasons/routes";
import { request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Pending } from "../parts/basics";
import { Confirm, TextField } from "../parts/form";
import { useOpenMilestones } from "./open-milestones";

/** It sets the fields of a game's settings apart from the form's own. */
const SETTING = "setting ";

function SettingField({
  name,
  rule,
  value,
}: {
  name: string;
  rule: GameChoice["settings"][string];
  value: Settings[string];
}) {
  const choices = typeof rule.default === "boolean" ? ["true", "false"] : rule.choices;
  const hint = capitalise(rule.description);
  if (!choices)
    return <TextField label={name} name={SETTING + name} hint={hint} defaultValue={String(value)} />;
  return (
    <label class="field">
      {name}
      <select name={SETTING + name}>
        {choices.map((choice) => (
          <option key={choice} selected={choice === String(value)}>
            {choice}
          </option>
        ))}
      </select>
      <small>{hint}</small>
    </label>
  );
}

function SeasonFields() {
  const { contest } = useContestState();
  const list = useLive("GET /api/admin/games", {});
  const [chosen, choose] = useState(contest.game);
  // The form must not be sent with another season's number, should a co-teacher begin one meanwhile.
  const [after] = useState(contest.season);
  const game = list.value?.games.find(({ name }) => name === chosen);
  const isSame = chosen === contest.game;
  const milestones = useOpenMilestones();
  return (
    <>
      <input type="hidden" name="after" value={after} />
      <p>
        The ladder starts afresh, and everybody keeps their account and their team. Season {after} stays
        readable, and cannot be reopened.{" "}
        {isSame
          ? "Each bot that plays is checked again under the new rules, and goes on."
          : "Bots stay behind, and each draft moves to its history."}
      </p>
      {milestones && (
        <p>
          {isSame
            ? `These milestones go on into the new season, where they are judged afresh: ${milestones}.`
            : `No milestone goes on to another game, so these end now: ${milestones}.`}
        </p>
      )}
      {(contest.phase === "finals" || contest.isFrozen) && (
        <p>
          What the freeze or the finals still keep secret stays so, until you show it from that season's page.
        </p>
      )}
      {list.value && game ? (
        <>
          <label class="field">
            Game
            <select name="game" value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
              {list.value.games.map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          {Object.entries(game.settings).map(([name, rule]) => (
            <SettingField
              key={`${chosen} ${name}`}
              {...{ name, rule, value: (isSame ? contest.settings[name] : undefined) ?? rule.default }}
            />
          ))}
          <TextField
            key={chosen}
            label="Thinking time"
            name="time"
            hint="For a match, and more for each turn"
            defaultValue={isSame ? formatTimeControl(contest.time) : game.time}
          />
        </>
      ) : (
        <Pending of={list} />
      )}
    </>
  );
}

function begin({ after, game, time, ...fields }: Record<string, string>): Promise<unknown> {
  const settings = Object.entries(fields).map(([name, value]) => [name.slice(SETTING.length), value]);
  return request("POST /api/admin/seasons", {
    after: Number(after),
    game,
    time,
    settings: Object.fromEntries(settings),
  });
}

/** Ends the season, and begins one with other settings or another game. */
export function NewSeason() {
  return (
    <Confirm label="Begin a new season" question="Begin a new season?" task={begin}>
      <SeasonFields />
    </Confirm>
  );
}
