import { InputError } from "@arena/game";
import fc from "fast-check";
import { expect, test } from "vitest";
import { meterProgram } from "../src/index";
import { concat, Reader, sized, unsigned } from "../src/meter/bytes";
import { readInstruction } from "../src/meter/instructions";
import { assemble, runModule } from "./support";

const program = (body, rest = "") => assemble(`${rest} (memory 1) (func $main (export "_start") ${body})`);
const counting = (times) =>
  program(`(local $n i32) (loop $again
    (br_if $again (i32.ne (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const ${times}))))`);

test("each instruction that runs costs one unit", () => {
  // A round is local.get, i32.const, i32.add, local.tee, i32.const, i32.ne and br_if.
  expect(runModule(counting(5001)).used - runModule(counting(1)).used).toBe(7 * 5000);
});

test("filling memory costs a unit for every four bytes", () => {
  const filling = (bytes) =>
    runModule(program(`(memory.fill (i32.const 0) (i32.const 1) (i32.const ${bytes}))`)).used;
  expect(filling(40_000) - filling(0)).toBe(10_000);
});

test.each([
  ["falling off its end", ""],
  ["return", "(return)"],
  ["a branch to its own label", "(br 0)"],
  ["a table of branches", "(br_table 0 0 (i32.const 0))"],
  ["an exception", "(throw $out)"],
  ["a tail call", "(return_call $nothing)"],
])("a function that leaves by %s has paid", (_, leaving) => {
  const used = (count) => {
    const rest = `(tag $out) (func $nothing) (func $work ${"(drop (i32.const 0))".repeat(count)} ${leaving})`;
    return runModule(program("(try (do (call $work)) (catch_all))", rest)).used;
  };
  expect(used(60) - used(10)).toBe(2 * 50);
});

test.each([
  ["a bare loop", "(loop (br 0))", ""],
  ["a loop of table branches", "(loop (br_table 0 0 (i32.const 1)))", ""],
  ["a loop that catches everything", "(loop (try (do (throw $e)) (catch_all)) (br 0))", "(tag $e)"],
  ["a loop that calls a short function", "(loop (call $idle) (br 0))", "(func $idle)"],
  [
    "a loop that calls through a table",
    "(loop (call_indirect (i32.const 0)) (br 0))",
    "(func $idle) (table funcref (elem $idle))",
  ],
  [
    "a loop that throws in a later block",
    "(loop (block) (try (do (throw $e)) (catch_all)) (br 0))",
    "(tag $e)",
  ],
  ["tail calls", "(return_call $main)", ""],
  [
    "a tree of calls",
    "(call $f (i32.const 60))",
    "(func $f (param i32) (if (local.get 0) (then (call $f (i32.sub (local.get 0) (i32.const 1))) (call $f (i32.sub (local.get 0) (i32.const 1))))))",
  ],
  ["a start function", "", "(func $first (loop (br 0))) (start $first)"],
  ["bulk copies with no loop", "(memory.copy (i32.const 0) (i32.const 1) (i32.const 65000))".repeat(700), ""],
  [
    "a counter of its own",
    "(loop (global.set $fuel (i64.const 9999999)) (br 0))",
    '(global $fuel (export "arena:fuel") (mut i64) (i64.const 0))',
  ],
])("%s runs out of fuel", (_, body, rest) => {
  expect(runModule(program(body, rest)).ending).toEqual({ kind: "timeout" });
});

test("a module that has been metered already cannot be handed in", () => {
  expect(() => meterProgram(meterProgram(counting(1)))).toThrow("imports something other than functions");
});

test("a program that catches its own end has ended all the same", () => {
  const exit = '(import "wasi_snapshot_preview1" "proc_exit" (func $exit (param i32)))';
  const body = "(loop (try (do (call $exit (i32.const 3))) (catch_all)) (br 0))";
  expect(runModule(program(body, exit)).ending).toEqual({ kind: "exit", status: 3 });
});

test("memory stops growing at the limit, and a table never grows", () => {
  const { memory } = runModule(
    program(
      `(loop (br_if 0 (i32.ge_s (memory.grow (i32.const 1)) (i32.const 0))))
       (i32.store (i32.const 0) (table.grow $t (ref.null func) (i32.const 1)))`,
      "(table $t 1 funcref)",
    ),
    1e9,
  );
  expect([memory.buffer.byteLength, new Int32Array(memory.buffer)[0]]).toEqual([64 * 2 ** 20, -1]);
});

test("a function may give several results", () => {
  const rest = "(func $pair (result i32 i32) (i32.const 9) (i32.const 4) (br 0))";
  const { memory } = runModule(program("(i32.store (i32.const 0) (i32.sub (call $pair)))", rest));
  expect(new Int32Array(memory.buffer)[0]).toBe(5);
});

test.each([
  ["text", Buffer.from("print(1)"), "not a valid WebAssembly module: expected magic word"],
  ["half a module", counting(1).slice(0, 40), "not a valid WebAssembly module"],
  ["a library", assemble('(memory 1) (func (export "play"))'), "does not export _start"],
  ["no memory", assemble('(func (export "_start"))'), "has 0 memories"],
  ["shared memory", assemble('(memory 1 1 shared) (func (export "_start"))'), "built with threads"],
  ["an atomic", program("(drop (i32.atomic.load (i32.const 0)))"), "built with threads"],
  ["a spawner of threads", program("", '(import "wasi" "thread-spawn" (func))'), "built with threads"],
  ["an imported table", program("", '(import "env" "t" (table 1 funcref))'), "other than functions"],
  ["a huge table", program("", "(table 2000000 funcref)"), "more than a million items"],
  ["33 MB", new Uint8Array(33 * 2 ** 20), "larger than the limit of 32 MB"],
])("%s is refused", (_, module, reason) => {
  expect(() => meterProgram(module)).toThrow(reason);
});

test("each instruction is as long to the meter as it is to the engine", () => {
  // After `unreachable`, any operands have the right types. The nested blocks are valid only if no byte of them is eaten.
  const marker = [...Array(20).fill([0x02, 0x40]).flat(), ...Array(20).fill(0x0b), 0x00, 0x0b];
  const frame = assemble(
    '(memory 1) (table 1 funcref) (global (mut i32) (i32.const 0)) (tag) (elem func 0) (func (export "f"))',
  );
  const codeAt = Buffer.from(frame).lastIndexOf(Buffer.from([10, 4, 1, 2, 0, 0x0b]));
  const isValid = (instruction) => {
    const code = concat([[10], sized(concat([[1], sized([1, 1, 0x7f, 0x00, ...instruction, ...marker])]))]);
    const [dataCount, data] = [
      [12, 1, 1],
      [11, 3, 1, 1, 0],
    ];
    return WebAssembly.validate(concat([frame.slice(0, codeAt), dataCount, code, data]));
  };
  const upTo = (count) => Array.from({ length: count }, (_, index) => index);
  const opcodes = [
    ...upTo(0xfb).map((op) => [op]),
    ...[0xfc, 0xfd].flatMap((prefix) => upTo(256).map((op) => [prefix, ...unsigned(op)])),
  ];
  let known = 0;
  for (const opcode of opcodes) {
    const instruction = upTo(17)
      .map((zeros) => [...opcode, ...Array(zeros).fill(0)])
      .find(isValid);
    if (!instruction) continue;
    const reader = new Reader(Uint8Array.from([...instruction, ...marker]));
    try {
      readInstruction(reader);
      expect([opcode, reader.at]).toEqual([opcode, instruction.length]);
      known++;
    } catch (error) {
      // A newer engine knows more, and refusing is safe.
      if (!(error instanceof InputError)) throw error;
    }
  }
  expect(known).toBeGreaterThan(420);
});

test("a damaged module is refused, or else ends within its fuel", () => {
  const sound = program(
    `(local $n i32) (local $v v128)
     (loop $again
       (try (do (block (br_table 0 1 (call $mix (local.get $n) (f64.const 1.5))))) (catch $e))
       (local.set $v (i8x16.replace_lane 3 (v128.load offset=4 (i32.const 0)) (global.get $g)))
       (memory.copy (i32.const 8) (i32.const 0) (i32.const 4))
       (call_indirect (i32.const 0))
       (br_if $again (i32.lt_u (local.tee $n (i32.add (local.get $n) (i32.const 1))) (i32.const 9))))`,
    `(tag $e) (global $g (mut i32) (i32.const 7)) (table 1 funcref) (elem (i32.const 0) $idle) (func $idle)
     (func $mix (param i32 f64) (result i32) (select (local.get 0) (i32.const 1) (i32.trunc_sat_f64_s (local.get 1))))`,
  );
  expect(runModule(sound).ending).toEqual({ kind: "exit", status: 0 });
  let ran = 0;
  const change = fc.tuple(fc.integer({ min: 8, max: sound.length - 1 }), fc.integer({ min: 0, max: 255 }));
  const property = fc.property(fc.array(change, { minLength: 1, maxLength: 2 }), (changes) => {
    const module = sound.slice();
    for (const [at, byte] of changes) module[at] = byte;
    try {
      expect(runModule(module, 1e5).used).toBeLessThan(1e10);
      ran++;
    } catch (error) {
      const isRefusal = [InputError, WebAssembly.LinkError, WebAssembly.RuntimeError].some(
        (kind) => error instanceof kind,
      );
      if (!isRefusal) throw error;
      // What the engine takes is never refused for a flaw that metering brought.
      if (WebAssembly.validate(module)) expect(error.message).not.toContain("not a valid");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1500 });
  expect(ran).toBeGreaterThan(100);
});
