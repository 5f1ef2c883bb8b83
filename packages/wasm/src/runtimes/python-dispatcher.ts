// Python calls a built-in function with three arguments, however many it takes, and WebAssembly does not allow that.
// So Python asks a dispatcher to make each such call. This adds one to its module, which spares a trip to JavaScript.
import { concat, signed, sized, unsigned } from "../meter/bytes";
import { Op } from "../meter/instructions";
import { readImport, readType } from "../meter/meter";
import { SectionId, Sections } from "../meter/sections";

/** Its place in the table of functions. It replaces one that only Pyodide's own tests call. */
export const DISPATCHER_SLOT = 2;

const I32 = 0x7f;
const I32_STORE = [0x36, 2, 0];
const [SUCCESS, FUNCTION, FIRST_ARGUMENT] = [0, 1, 2];
const COUNTS = [0, 1, 2, 3];

/** The dispatcher is `int dispatch(int *success, function, a, b, c)`. */
export function withDispatcher(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const sections = new Sections(module);
  const types = sections
    .list(SectionId.Type, readType)
    .map(({ parameters, results }) => `${parameters}>${results}`);
  const typeTaking = (count: number): number => types.indexOf(`${Array(count).fill(I32)}>${I32}`);
  const functions = [
    ...sections.list(SectionId.Import, readImport).filter((type) => type !== undefined),
    ...sections.list(SectionId.Function, (reader) => reader.number()),
  ];
  // The module has one segment, whose first four bytes say that it fills the table from slot 1.
  const [table] = sections.list(SectionId.Element, (reader) => {
    reader.at += 4;
    return [-1, ...reader.vector(() => reader.number())];
  });
  const labels = table.map(
    (index) => COUNTS.find((count) => typeTaking(count) === functions[index]) ?? COUNTS.length,
  );

  const report = (success: number): number[] => [Op.LocalGet, SUCCESS, Op.I32Const, success, ...I32_STORE];
  const callWith = (count: number): number[] => [
    ...COUNTS.slice(0, count).flatMap((index) => [Op.LocalGet, FIRST_ARGUMENT + index]),
    ...[Op.LocalGet, FUNCTION, Op.CallIndirect, ...unsigned(typeTaking(count)), 0, Op.Return],
  ];
  const body = concat([
    [0, ...report(1), ...[...COUNTS, "none"].flatMap(() => [Op.Block, 0x40])],
    [Op.LocalGet, FUNCTION, Op.BranchTable, ...unsigned(labels.length), ...labels, COUNTS.length],
    ...COUNTS.map((count) => [Op.End, ...callWith(count)]),
    [Op.End, ...report(0), Op.I32Const, 0, Op.End],
  ]);
  sections.append(SectionId.Function, [unsigned(typeTaking(5))]);
  sections.append(SectionId.Code, [sized(body)]);
  const segment = [0, Op.I32Const, ...signed(DISPATCHER_SLOT), Op.End, 1, ...unsigned(functions.length)];
  sections.append(SectionId.Element, [segment]);
  return sections.toModule();
}
