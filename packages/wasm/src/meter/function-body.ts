// Makes one function pay for its work.
//
// Each run of instructions that has no branch adds its cost to a local, which the engine can keep in a register. That debt
// is paid from the global fuel before every call and every way out, and in a loop once it is large. The fuel is checked
// wherever work can go on after a payment: before a call or a throw, in a loop, and before an instruction whose work
// depends on an operand.
//
// The depth of calls is counted too. The engine's own stack ends sooner or later depending on how far it has optimised
// the code, so a deep recursion would otherwise fail in one run and pass in the next.
import { concat, Reader, signed, unsigned } from "./bytes";
import { Op, readInstruction } from "./instructions";

/** The indices of the two globals that metering adds. */
export interface Counters {
  fuel: number;
  depth: number;
}

/** In words of stack, as this file estimates them. */
export const MAX_DEPTH = 4 * 2 ** 20;
/** What the depth is set to, just before the trap, when it passes the limit. */
export const TOO_DEEP = -1;

/** What a loop may owe before it pays. */
const MAX_OWED = 10_000;
const [I32, I64] = [0x7f, 0x7e];
const MINUS_ONE = [Op.I32Const, 0x7f];
const IF = [Op.If, 0x40];

/** Any other instruction costs 1. The dear ones leave compiled code for the engine's runtime. */
const COSTS = new Map<Op, number>([
  ...[Op.Nop, Op.Block, Op.Loop, Op.Try, Op.End].map((op) => [op, 0] as const),
  ...[Op.MemoryInit, Op.MemoryCopy, Op.MemoryFill].map((op) => [op, 30] as const),
  ...[Op.TableGet, Op.TableSet, Op.RefFunc, Op.TableInit, Op.TableCopy, Op.TableFill].map(
    (op) => [op, 500] as const,
  ),
  ...[Op.Throw, Op.Rethrow, Op.ThrowRef, Op.MemoryGrow].map((op) => [op, 30_000] as const),
]);
/** For those whose last operand is a length: the power of two that one byte or one item costs. */
const COSTS_BY_LENGTH = new Map<Op, number>([
  ...[Op.MemoryInit, Op.MemoryCopy, Op.MemoryFill].map((op) => [op, -2] as const),
  ...[Op.TableInit, Op.TableCopy, Op.TableFill].map((op) => [op, 8] as const),
]);
const THROWS = new Set([Op.Throw, Op.Rethrow, Op.ThrowRef]);
/** The instruction after one of these may be reached, or not reached, apart from those before it. */
const ENDS_RUN = new Set([Op.Loop, Op.If, Op.Else, Op.End, Op.BranchIf, Op.Catch, Op.CatchAll, Op.Delegate]);

/** What metering needs to know of a function's type. */
export interface Signature {
  parameters: number;
  /** The index of a type that has its results and no parameters. */
  resultType: number;
}

/** Gives a function's body with its counting added. */
export function meterBody(
  body: Uint8Array,
  { parameters, resultType }: Signature,
  counters: Counters,
): Uint8Array {
  const code = new Reader(body);
  const groups = code.vector(() => [code.number(), code.valueType()]);
  const locals = groups.reduce((sum, [count]) => sum + count, parameters);
  const [owed, ownDepth, length] = [0, 1, 2].map((added) => unsigned(locals + added));
  const [fuel, depth] = [unsigned(counters.fuel), unsigned(counters.depth)];
  // A long function counts as deep too, which bounds the work of returning through many of them unchecked.
  const frame = [Op.I32Const, ...signed(8 + locals + (body.length >> 8))];

  const owe = (amount: number[]) => [Op.LocalGet, ...owed, ...amount, Op.I64Add, Op.LocalSet, ...owed];
  const pay = [
    ...[Op.GlobalGet, ...fuel, Op.LocalGet, ...owed, Op.I64Subtract, Op.GlobalSet, ...fuel],
    ...[Op.I64Const, 0, Op.LocalSet, ...owed],
  ];
  const settle = [...pay, Op.GlobalGet, ...fuel, Op.I64Const, 0, Op.I64Less, ...IF, Op.Unreachable, Op.End];
  const payIfMuch = [
    Op.I64Const,
    ...signed(MAX_OWED),
    Op.LocalGet,
    ...owed,
    Op.I64Less,
    ...IF,
    ...settle,
    Op.End,
  ];
  const oweByLength = (power: number): number[] => {
    const scale = [Op.I64Const, Math.abs(power), power < 0 ? Op.I64ShiftRight : Op.I64ShiftLeft];
    return [
      Op.LocalTee,
      ...length,
      ...owe([Op.LocalGet, ...length, Op.I64FromUnsigned, ...scale]),
      ...payIfMuch,
    ];
  };
  // The depth is set before each call and never undone, so no return, branch or exception has to restore it.
  const beforeCall = [...settle, Op.LocalGet, ...ownDepth, Op.GlobalSet, ...depth];
  const beforeTailCall = [
    ...settle,
    Op.LocalGet,
    ...ownDepth,
    ...frame,
    Op.I32Subtract,
    Op.GlobalSet,
    ...depth,
  ];
  const checkDepth = [
    ...[Op.GlobalGet, ...depth, ...frame, Op.I32Add, Op.LocalTee, ...ownDepth],
    ...[Op.I32Const, ...signed(MAX_DEPTH), Op.I32GreaterUnsigned],
    ...[...IF, ...MINUS_ONE, Op.GlobalSet, ...depth, Op.Unreachable, Op.End],
  ];

  // The body goes inside a block, so that a branch out of the function comes to its last payment too.
  const metered = [Op.Block, ...signed(resultType)];
  let run: number[] = [];
  let cost = 1 + (locals >> 4);
  let startsLoop = false;
  let calls = false;
  while (!code.isDone) {
    const start = code.at;
    const op = readInstruction(code);
    cost += COSTS.get(op) ?? 1;
    const power = COSTS_BY_LENGTH.get(op);
    if (power !== undefined) run.push(...oweByLength(power));
    // WebKit lets an exception be delegated only to the function itself, or to a `try`.
    if (op === Op.Delegate) metered[0] = Op.Try;
    if (op === Op.Return) run.push(...pay);
    if (THROWS.has(op)) run.push(...settle);
    if (op >= Op.Call && op <= Op.ReturnCallIndirect) {
      calls = true;
      run.push(...(op < Op.ReturnCall ? beforeCall : beforeTailCall));
    }
    // A table lies outside the memory that is limited, so it never grows: the program is told that it could not.
    if (op === Op.TableGrow) run.push(Op.Drop, Op.Drop, ...MINUS_ONE);
    else for (let at = start; at < code.at; at++) run.push(body[at]);
    if (!ENDS_RUN.has(op)) continue;
    if (cost > 0) metered.push(...owe([Op.I64Const, ...signed(cost)]));
    if (startsLoop) metered.push(...payIfMuch);
    for (const byte of run) metered.push(byte);
    [run, cost, startsLoop] = [[], 0, op === Op.Loop];
  }

  const declared = [...groups, [1, I64], [2, I32]].flatMap(([count, type]) => [...unsigned(count), type]);
  return concat([unsigned(groups.length + 2), declared, calls ? checkDepth : [], metered, pay, [Op.End]]);
}
