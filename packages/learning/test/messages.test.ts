import fc from "fast-check";
import { expect, test } from "vitest";
import { formatMessage, messageParser } from "../src/helper/messages";

function* cutUp(bytes, sizes) {
  for (let at = 0, piece = 0; at < bytes.length; piece++) {
    const start = at;
    at += sizes[piece % sizes.length];
    yield bytes.subarray(start, at);
  }
}

test("messages come out whole however the bytes are cut up, and an unfinished one is dropped", () => {
  const message = fc.record({ json: fc.array(fc.string({ unit: "grapheme" })), data: fc.uint8Array() });
  const sizes = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });
  const property = fc.property(fc.array(message), sizes, (sent, cuts) => {
    const whole = sent.flatMap(({ json, data }) => formatMessage(json, data));
    const bytes = Buffer.concat([...whole, ...formatMessage("unfinished")]).subarray(0, -1);
    const received = [];
    const parse = messageParser(({ json, data }) => {
      expect(data.byteOffset % 4).toBe(0);
      received.push({ json, data: new Uint8Array(data) });
    });
    for (const chunk of cutUp(bytes, cuts)) parse(chunk);
    expect(received).toEqual(sent);
  });
  fc.assert(property, { seed: 1 });
});
