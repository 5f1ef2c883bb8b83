// What a tournament ends with: the runner writes these, and the viewer shows them. Users get them from the runner.
export type { Meeting, Qualifier, StageSummary, Tie } from "./results/stages";
export type { ClockSummary, ForfeitSummary, Pairing, Reason, Standing } from "./results/standings";
export type { Format, LeftOut, MatchRecord, PassedOver, TournamentResult } from "./results/tournament";
