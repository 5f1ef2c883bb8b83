import { existsSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { join } from "node:path";
import { type GamePackage, InputError } from "@arena/game";
import { nameKey } from "../accounts/names";
import { Events } from "../api/events";
import { HEADERS } from "../api/pages";
import { type Answerer, answerRequests } from "../api/router";
import { Contest } from "../contest/contest";
import { ContestStore } from "../contest/store";
import { describeFailure } from "../core/failures";
import type { MilestoneOptions } from "../core/options";
import { Refusal, refuseBadInput } from "../core/refusal";
import { SEASON_PATH, seasonOf } from "../core/season";
import { readGame } from "../options/read-config";
import { seasonFolder } from "../seasons/folders";
import type { SeasonRequest, Seasons } from "../seasons/handlers";
import type { GameChoice } from "../seasons/routes";
import { LAYOUT } from "../storage/folder";
import { Gate } from "./gate";
import { withIsolation } from "./isolation";
import { earlierConfig, keepGame } from "./kept-game";
import { changeSeason, chooseSeason, type Setup, storedTerms, termsOf, withTerms } from "./new-season";
import { prepareState } from "./resume";

const refuseInput = refuseBadInput("No season can begin");

/** Runs a contest's present season and its earlier ones, each as a {@link Contest}, and passes each its requests. */
export class Host implements Seasons {
  /** Newest first. */
  #contests: Contest[] = [];
  readonly #served = new Map<number, { events: Events; answer: Answerer }>();
  readonly #gate = new Gate();
  #setup: Setup;
  #url = "";

  constructor(
    private given: Setup,
    private store: ContestStore,
  ) {
    this.#setup = given;
  }

  get present(): Contest {
    return this.#contests[0];
  }

  list(): Contest[] {
    return this.#contests;
  }

  /** Does all that can fail because of the options or the machine. @returns Whether it began a new season. */
  async prepare(): Promise<boolean> {
    this.given = await withIsolation(this.given, this.store.state.find()?.conditions);
    const { isNew, ...setup } = await chooseSeason(this.store, this.given);
    if (isNew) this.store = this.store.renewed();
    await this.#open(setup);
    return isNew;
  }

  /** @param url - The address for the room. */
  start(url: string): void {
    this.#url = url;
    for (const contest of this.#contests) {
      const events = new Events(contest, this.store);
      const answer = answerRequests({ contest, present: this.present, seasons: this, events, url });
      this.#served.set(seasonOf(contest.store.state.get()).number, { events, answer });
      contest.start();
    }
  }

  answer(request: IncomingMessage, response: ServerResponse): void {
    const pass = () => this.#gate.pass(request, () => this.#route(request, response));
    if (response.socket) void pass();
    // It is queued behind another on its connection. Until its turn, Node would not tell it that the client has left.
    else response.once("socket", () => setImmediate(pass));
  }

  async games(): Promise<GameChoice[]> {
    const { options, config } = this.given;
    const others = options.games?.filter(({ name }) => name !== config.game.name) ?? [];
    const read = [options.game, ...others].map((game) => readGame({ game, cwd: config.cwd }, config.clock));
    const games = await Promise.all(read).catch(refuseInput);
    return games.map(({ conditions, title, defaults }) => ({ name: conditions.game, title, ...defaults }));
  }

  async begin({ after, ...asked }: SeasonRequest, own: IncomingMessage): Promise<void> {
    const { conditions } = this.store.state.get();
    const { game = conditions.game } = asked;
    const { settings, time, memoryMb } = storedTerms(conditions);
    const same = (await this.games()).find(({ name }) => name === game && name === conditions.game);
    // An edited game may no longer have some of its settings.
    const kept = Object.entries(settings ?? {}).filter(([name]) => same && name in same.settings);
    const next = await withTerms(this.given, {
      game,
      settings: { ...Object.fromEntries(kept), ...asked.settings },
      time: asked.time ?? (same && time),
      memoryMb,
    }).catch(refuseInput);

    const { number, wasAskedFor } = seasonOf(this.store.state.get());
    if (this.#gate.isClosed || after !== number)
      throw new Refusal("wrong-time", `Season ${after} is not the present one, so nothing was changed.`);
    await this.#gate.whileClosed(own, next.config.clock.timing.closingMs, async () => {
      let setup = this.#setup;
      await this.#stop();
      try {
        await changeSeason(this.store, next.config, { overruled: termsOf(this.given), wasAskedFor });
        setup = next;
        next.config.onNotice(`Season ${number + 1} has begun, with ${next.config.game.title}.`);
      } finally {
        this.store = this.store.renewed();
        await this.#open({ ...setup, options: { ...setup.options, adminPassword: undefined } });
        this.start(this.#url);
      }
    });
  }

  async close(): Promise<void> {
    await this.#gate.opened();
    await this.#stop();
    this.store.close();
  }

  async #open(setup: Setup): Promise<void> {
    const { options, config } = setup;
    this.#setup = setup;
    const problems: string[] = [];
    for (let number = seasonOf(this.store.state.find() ?? {}).number - 1; number > 0; number--)
      await this.#openEarlier(seasonFolder(this.store.folder, number)).catch((error) => {
        problems.push(`Season ${number} cannot be shown: ${describeFailure(error)}`);
      });

    const milestones = config.milestones.filter((milestone) => !this.#isBehind(milestone));
    const present = new Contest({ ...config, milestones }, this.store);
    this.#contests.unshift(present);
    present.alerts.set("seasons", problems.length > 0 && problems.join("\n"));
    await prepareState(present, options);
    await present.prepare(options.adminPassword);
    await keepGame(present, options.rules !== undefined);
  }

  /** Whether a milestone of the options is an earlier season's, which had seen its time pass. */
  #isBehind({ name, by }: MilestoneOptions): boolean {
    const isIn = ({ milestones }: ContestStore): boolean =>
      milestones.withRemoved().some((one) => nameKey(one.name) === nameKey(name));
    const startedAt = seasonOf(this.store.state.find() ?? {}).startedAt ?? 0;
    const hadPassed = by !== undefined && by.getTime() <= startedAt;
    return hadPassed && !isIn(this.store) && this.#contests.some(({ store }) => isIn(store));
  }

  async #openEarlier(folder: string): Promise<void> {
    if (!existsSync(join(folder, LAYOUT.database)))
      throw new InputError(`${folder} has no ${LAYOUT.database}. Copy that folder from a backup.`);
    const { game, games = [] } = this.given.options;
    const installed = [game, ...games].filter((one): one is GamePackage => typeof one !== "string");
    const store = await ContestStore.open(folder);
    try {
      this.#contests.push(new Contest(earlierConfig(store, this.#setup.config, installed), store));
    } catch (error) {
      store.close();
      throw error;
    }
  }

  /** Stops every season, and leaves the present one's store open. */
  async #stop(): Promise<void> {
    for (const { events } of this.#served.values()) events.close();
    this.#served.clear();
    await Promise.all(this.#contests.map((contest) => contest.stop()));
    for (const { store } of this.#contests.slice(1)) store.close();
    this.#contests = [];
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [prefix = "", number] = SEASON_PATH.exec(request.url ?? "") ?? [];
    const [present] = this.#served.values();
    const served = number ? this.#served.get(Number(number)) : present;
    const headers = { ...HEADERS, "Content-Type": "text/plain" };
    request.url = request.url?.slice(prefix.length);
    if (!present)
      response.writeHead(503, headers).end("The new season could not start. Start the server again.\n");
    else if (!served)
      response.writeHead(404, headers).end("There is no such season. The present one is at /.\n");
    else if (prefix && request.url?.[0] !== "/") response.writeHead(302, { Location: `${prefix}/` }).end();
    else await served.answer(request, response);
  }
}
