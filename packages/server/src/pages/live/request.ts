import { ownerHeader } from "@arena/ui/account";
import { type Answer, type Call, callApi, type Input } from "../../client";

/** An address whose answer is what a visitor may see. On the projector, its link's key stands in for signing in. */
export function forVisitor(address: string): string {
  const url = new URL(address, location.href);
  const key = new URLSearchParams(location.hash.split("?")[1]).get("key");
  url.searchParams.set("as", "visitor");
  if (key) url.searchParams.set("key", key);
  return url.href;
}

/**
 * Asks the contest's server.
 *
 * @param asVisitor - Asks for what a visitor may see, whoever is signed in.
 * @throws {@link RequestFailure}
 */
export function request<C extends Call>(call: C, input: Input<C>, asVisitor = false): Promise<Answer<C>> {
  return callApi(call, input, (address, content) =>
    fetch(asVisitor ? forVisitor(address) : address, { ...content, headers: ownerHeader() }),
  );
}
