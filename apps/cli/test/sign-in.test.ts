// Whose account `submit` uses, on a computer that several people share.
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { JOIN_CODE, startContest } from "../../../packages/server/test/support";
import { ContestClient } from "../src/contest/client";
import { signIn, signOut, whoIsAsking } from "../src/contest/sign-in";

test("a sign-in is remembered on request, and used only for somebody who names or confirms it, until they sign out", async () => {
  const { url, admin } = await startContest();
  const client = new ContestClient(url);
  const stdin = vi.spyOn(process, "stdin", "get");
  const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => void vi.restoreAllMocks());
  /** Each text answers one conversation at a terminal. Without any, there is no terminal. */
  function comeWith(flags, ...typed) {
    const isTTY = typed.length > 0;
    const inputs = [...typed, ""].map((text) => Object.assign(new PassThrough().end(text), { isTTY }));
    stdin.mockImplementation(() => inputs.find((input) => input.readableFlowing === null) ?? inputs[0]);
    return signIn(client, flags);
  }

  expect(await comeWith({ joinCode: JOIN_CODE }, "Ada\nlong enough\nlong enough\n\n")).toBe("Ada");
  await expect(comeWith({ name: "Ada" })).rejects.toThrow("no password was given");
  await admin.post("/api/admin/close");
  expect(await comeWith({ joinCode: JOIN_CODE }, "Dora\nlong enough\nlong enough\ny\n")).toBe("Dora");
  expect(stderr).toHaveBeenCalledWith(expect.stringContaining("Made the account Dora."));

  await expect(comeWith({})).rejects.toThrow("nothing was handed in. This computer remembers Dora.");
  expect(await comeWith({ name: "Dora" })).toBe("Dora");
  expect(await comeWith({}, "yes\n")).toBe("Dora");
  expect(await comeWith({}, "\n", "Ada\nlong enough\nyes\n")).toBe("Ada");

  await signOut(client);
  expect(await whoIsAsking(client)).toBe(null);
  await expect(comeWith({ name: "Ada" })).rejects.toThrow("no password was given");
});
