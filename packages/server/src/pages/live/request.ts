import { ownerHeader } from "@arena/ui/account";
import { type Answer, addressOf, type Call, callApi, type Input, RequestFailure } from "../../client";
import { inSeason } from "../addresses";

/** The address for a link to a download, in this page's season. */
export function downloadAddress<C extends Call>(call: C, input: Input<C>): string {
  return inSeason(addressOf(call, input));
}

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
    fetch(asVisitor ? forVisitor(inSeason(address)) : inSeason(address), {
      ...content,
      headers: ownerHeader(),
    }),
  ).catch((failure: RequestFailure) => {
    if (failure.code !== "unreachable") throw failure;
    // A request may have been carried out, and only its answer lost.
    const doubt = call.startsWith("GET") ? "" : ", so it is not known whether this arrived";
    const message = `The contest's server cannot be reached${doubt}. Check your connection, and try again.`;
    throw new RequestFailure(failure.code, message);
  });
}
