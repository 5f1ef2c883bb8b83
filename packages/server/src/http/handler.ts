import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import type { z } from "zod";
import type { Viewer } from "../core/account";
import type { Sight } from "../core/sight";

export type HttpContext = Context<{ Bindings: HttpBindings }>;

type Parsed<Route, Key extends string> =
  Route extends Record<Key, infer Shape extends z.ZodType> ? z.output<Shape> : undefined;

/** A request that has passed its route's checks. */
interface CheckedRequest<Route> {
  viewer: Route extends { who: "anyone" | "spectator" } ? Viewer | null : Viewer;
  /** Whether they may see names, the ladder and matches. */
  isAdmitted: boolean;
  /** What the viewer may see, as the contest stands when this is called. */
  sight(): Sight;
  /** The `:id` in the path. It is 0, which nothing has, for what is no id. */
  id: number;
  query: Parsed<Route, "query">;
  body: Parsed<Route, "body">;
  http: HttpContext;
  /** Adds details to the entry that an organiser's change gets in the log. The path and the body are there already. */
  note(...details: string[]): void;
}

/** What the handler of a route gives. */
export type Reply<Route> = Route extends { gives: infer Shape extends z.ZodType } ? z.input<Shape> : Response;

/** A handler for each route of a table. */
export type Handlers<Table> = {
  [Name in keyof Table]: (
    asked: CheckedRequest<Table[Name]>,
  ) => Reply<Table[Name]> | Promise<Reply<Table[Name]>>;
};
