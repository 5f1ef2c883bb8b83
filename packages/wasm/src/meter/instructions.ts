// Steps over instructions. The list is closed: one that is not known here is refused, and never guessed at.
import { NO_GARBAGE_COLLECTION, type Reader, refusal } from "./bytes";

/** An instruction with the prefix 0xfc is given as 0xfc00 plus its number. */
export enum Op {
  Unreachable = 0x00,
  Nop = 0x01,
  Block = 0x02,
  Loop = 0x03,
  If = 0x04,
  Else = 0x05,
  Try = 0x06,
  Catch = 0x07,
  Throw = 0x08,
  Rethrow = 0x09,
  ThrowRef = 0x0a,
  End = 0x0b,
  BranchIf = 0x0d,
  BranchTable = 0x0e,
  Return = 0x0f,
  Call = 0x10,
  CallIndirect = 0x11,
  ReturnCall = 0x12,
  ReturnCallIndirect = 0x13,
  Delegate = 0x18,
  CatchAll = 0x19,
  Drop = 0x1a,
  TypedSelect = 0x1c,
  TryTable = 0x1f,
  LocalGet = 0x20,
  LocalSet = 0x21,
  LocalTee = 0x22,
  GlobalGet = 0x23,
  GlobalSet = 0x24,
  TableGet = 0x25,
  TableSet = 0x26,
  MemoryGrow = 0x40,
  I32Const = 0x41,
  I64Const = 0x42,
  I32GreaterUnsigned = 0x4b,
  I64Less = 0x53,
  I32Add = 0x6a,
  I32Subtract = 0x6b,
  I64Add = 0x7c,
  I64Subtract = 0x7d,
  I64ShiftLeft = 0x86,
  I64ShiftRight = 0x88,
  I64FromUnsigned = 0xad,
  RefFunc = 0xd2,
  MemoryInit = 0xfc08,
  MemoryCopy = 0xfc0a,
  MemoryFill = 0xfc0b,
  TableInit = 0xfc0c,
  TableCopy = 0xfc0e,
  TableGrow = 0xfc0f,
  TableFill = 0xfc11,
}

export const NO_THREADS = "it was built with threads, which WebAssembly's sandbox does not have.";

/** How many numbers follow each plain instruction, from ranges of opcodes. */
const OPERANDS: (number | undefined)[] = [];
for (const [count, ranges] of [
  [2, "11 13"],
  [1, "07-09 0c-0d 10 12 18 20-26 3f-42 d0 d2"],
  [0, "00-01 05 0a-0b 0f 19-1b 45-c4 d1"],
] as const) {
  for (const range of ranges.split(" ")) {
    const [first, last = first] = range.split("-").map((hex) => Number.parseInt(hex, 16));
    for (let op = first; op <= last; op++) OPERANDS[op] = count;
  }
}
/** The same for the prefix 0xfc: eight conversions, and then the bulk operations. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/** With this bit in its alignment, a load or store also names a memory. */
const NAMES_MEMORY = 0x40;

function skipAddress(code: Reader): void {
  if (code.number() & NAMES_MEMORY) code.number();
  code.number();
}

function skipBlockType(code: Reader): void {
  const first = code.bytes[code.at];
  if (first > 0x40 && first < 0x80) code.valueType();
  else code.number();
}

function skipVectorInstruction(code: Reader): void {
  const op = code.number();
  if (op > 0xff) throw refusal("it uses relaxed SIMD, whose results differ from machine to machine.");
  if (op <= 11 || (op >= 84 && op <= 93)) skipAddress(code);
  if (op === 12 || op === 13) code.at += 16;
  if ((op >= 21 && op <= 34) || (op >= 84 && op <= 91)) code.at += 1;
}

function skipNumbers(code: Reader, count: number | undefined, op: number): void {
  if (op === 0xfe) throw refusal(NO_THREADS);
  if (op === 0xfb) throw refusal(NO_GARBAGE_COLLECTION);
  if (count === undefined)
    throw refusal(`it has an instruction that Arena cannot count: 0x${op.toString(16)}.`);
  for (let left = count; left > 0; left--) code.number();
}

/** Reads one instruction with its operands, and gives its opcode. */
export function readInstruction(code: Reader): Op {
  let op = code.byte();
  if (op >= 0x28 && op <= 0x3e) skipAddress(code);
  else if (op === Op.Block || op === Op.Loop || op === Op.If || op === Op.Try) skipBlockType(code);
  else if (op === Op.BranchTable) skipNumbers(code, code.number() + 1, op);
  else if (op === Op.TypedSelect) code.vector(() => code.valueType());
  else if (op === 0x43 || op === 0x44) code.at += op === 0x43 ? 4 : 8;
  else if (op === 0xfd) skipVectorInstruction(code);
  else if (op === Op.TryTable) {
    skipBlockType(code);
    // The first two kinds of handler name a tag as well as a label.
    code.vector(() => skipNumbers(code, code.byte() < 2 ? 2 : 1, op));
  } else if (op === 0xfc) {
    const number = code.number();
    op = 0xfc00 + number;
    skipNumbers(code, PREFIXED_OPERANDS[number], op);
  } else skipNumbers(code, OPERANDS[op], op);
  return op;
}
