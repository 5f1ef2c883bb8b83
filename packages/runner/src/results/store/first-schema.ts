// Schema version 1 had no checksums, so all that can be checked of its rows is their form.

/** Gives a test of whether a row's JSON has the form that it was written in. A match has no fact's name. */
export async function loadFormCheck(): Promise<(json: string, factName?: string) => boolean> {
  const { z } = await import("zod");
  const [text, number] = [z.string(), z.number()];
  const numbers = (...names: string[]) => Object.fromEntries(names.map((name) => [name, number]));
  const pair = (item: Parameters<typeof z.array>[0]) => z.tuple([item, item]);
  const list = (shape: Parameters<typeof z.object>[0]) => z.array(z.object(shape));
  const fault = z.object({ kind: z.enum(["crash", "timeout", "illegal"]), turn: number, message: text });
  const margin = number.nullable();

  const outcome = z.object({
    turns: number,
    winner: z.literal([0, 1, null]),
    scores: pair(number),
    faults: pair(fault.nullable()),
    clocks: pair(z.object(numbers("usedMs", "slowestMs"))),
    traces: pair(text),
  });
  const plan = z.object({
    seed: text,
    conditions: text,
    rounds: number,
    players: list({ name: text, hash: text, params: z.object({}) }),
    stages: list({ name: text, meetings: z.array(z.tuple([number, number, number])) }),
  });
  const tie = { names: pair(text.nullable()), seeds: pair(margin), points: pair(number), winner: text };
  const result = z.object({
    game: text,
    seed: text,
    format: z.enum(["round-robin", "gauntlet", "swiss", "knockout", "custom"]),
    rounds: number,
    settings: z.object({}),
    time: z.object(numbers("bankMs", "incrementMs")).nullable(),
    matches: z.object(numbers("total", "played", "reused")),
    standings: list({
      name: text,
      ...numbers("rank", "points", "wins", "draws", "losses", "forfeits"),
      margin,
      rating: z.object(numbers("elo", "low", "high")),
      nash: z.object(numbers("weight", "rating")).nullable(),
    }),
    pairings: list({ a: text, b: text, ...numbers("wins", "draws", "losses", "distinct"), margin }),
    cycles: z.array(z.array(text)),
    bracket: z.array(list(tie)).nullable(),
    clocks: list({ name: text, ...numbers("meanMs", "mostMs", "slowestTurnMs") }),
    forfeits: list({ name: text, count: number, fault }),
    skipped: list({ entry: text, reason: text }),
    passedOver: list({ entry: text, reason: text }),
    notes: z.array(text),
  });
  const seed = z.object({ seed: text, bots: text });
  const facts = new Map(
    Object.entries({
      game: text,
      "tournament seed": seed,
      "tuning seed": seed,
      tournament: z.object({ plan, result }),
    }),
  );

  return (json, factName) => {
    const form = factName === undefined ? outcome : facts.get(factName);
    try {
      return form?.safeParse(JSON.parse(json)).success === true;
    } catch {
      return false;
    }
  };
}
