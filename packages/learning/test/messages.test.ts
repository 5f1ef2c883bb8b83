import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMessage, parseMessages } from "../src/helper/messages";

async function* cutUp(bytes, sizes) {
  for (let at = 0, piece = 0; at < bytes.length; piece++) {
    const start = at;
    at += sizes[piece % sizes.length];
    yield bytes.subarray(start, at);
  }
}

test("messages come out whole however the bytes are cut up, and an unfinished one is dropped", async () => {
  const message = fc.record({ json: fc.array(fc.string({ unit: "grapheme" })), data: fc.uint8Array() });
  const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
  const property = fc.asyncProperty(fc.array(message), sizes, async (sent, cuts) => {
    const whole = sent.flatMap(({ json, data }) => formatMessage(json, data));
    const bytes = Buffer.concat([...whole, ...formatMessage("unfinished")]).subarray(0, -1);
    const received = [];
    for await (const one of parseMessages(cutUp(bytes, cuts))) received.push(one);
    expect(received).toEqual(sent);
  });
  await fc.assert(property, { seed: 1 });
});
