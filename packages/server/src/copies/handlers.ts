import type { Handlers } from "../http/handler";
import type { Copies } from "./copies";
import type { COPIES } from "./routes";

export function copyHandlers(copies: Copies): Handlers<typeof COPIES> {
  return {
    copies: () => copies.find(),
    comparison: ({ id, query }) => copies.compare([id, query.other]),
  };
}
