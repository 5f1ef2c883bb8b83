// Rewrites a module so that it counts its own work, and gets its memory from the host.
//
// The module is validated first. Its code then cannot name the counters, since they come after its last global.
import { concat, NO_GARBAGE_COLLECTION, name, type Reader, refusal, sized, unsigned, vector } from "./bytes";
import { meterBody } from "./function-body";
import { NO_THREADS, Op, readInstruction } from "./instructions";
import { SectionId, Sections } from "./sections";

/** The module of the import that metering adds, and the start of the names that it exports. */
export const OWN = "arena:";
export const PAGE_BYTES = 65_536;

// The engine compiles outside the bot's memory, and tables lie outside it.
const MAX_MODULE_MB = 32;
const MAX_BODY_MB = 1;
const MAX_TABLE_ITEMS = 2 ** 20;

enum Kind {
  Function = 0,
  Memory = 2,
  Global = 3,
}
const FUNCTION_TYPE = 0x60;
const [I32, I64, MUTABLE] = [0x7f, 0x7e, 1];

function requireValid(module: Uint8Array<ArrayBuffer>): void {
  try {
    if (!WebAssembly.validate(module)) new WebAssembly.Module(module);
  } catch (error) {
    const reason = (error as Error).message.replace(/^WebAssembly\.Module\(\): /, "");
    throw refusal(`it is not a valid WebAssembly module: ${reason}.`);
  }
}

/** The least size of a memory or a table. */
function readLimits(reader: Reader): number {
  const flags = reader.byte();
  if (flags & 2) throw refusal(NO_THREADS);
  if (flags > 1) throw refusal("it was built for wasm64. Build it for wasm32.");
  const least = reader.number();
  if (flags) reader.number();
  return least;
}

export function readType(reader: Reader): { parameters: number[]; results: number[] } {
  if (reader.byte() !== FUNCTION_TYPE) throw refusal(NO_GARBAGE_COLLECTION);
  return {
    parameters: reader.vector(() => reader.valueType()),
    results: reader.vector(() => reader.valueType()),
  };
}

/** Gives a function's type, and nothing for a global. */
export function readImport(reader: Reader): number | undefined {
  const [module, field, kind] = [reader.name(), reader.name(), reader.byte()];
  if (field === "thread-spawn") throw refusal(NO_THREADS);
  if (kind === Kind.Memory) readLimits(reader);
  if (kind === Kind.Function && module !== OWN) return reader.number();
  // Python's module has these, for the addresses of functions that it never calls here.
  if (kind !== Kind.Global || module !== "GOT.func" || reader.byte() !== I32)
    throw refusal("it imports something other than functions. Build it as a WASI program.");
  reader.byte();
  return undefined;
}

/** Says whether the global is a number that can change. */
function readGlobal(reader: Reader): boolean {
  const [type, mutability] = [reader.valueType(), reader.byte()];
  while (readInstruction(reader) !== Op.End);
  return type === I32 && mutability === MUTABLE;
}

/**
 * @param entries - The exports that the host will use. All others are dropped.
 * @throws An `InputError` with the code "broken-bot" if the module is malformed, or cannot be counted and confined.
 */
export function meter(module: Uint8Array<ArrayBuffer>, entries: readonly string[]): Uint8Array<ArrayBuffer> {
  if (module.length > MAX_MODULE_MB * 2 ** 20)
    throw refusal(`its module is larger than the limit of ${MAX_MODULE_MB} MB.`);
  requireValid(module);
  const sections = new Sections(module);

  const types = sections.list(SectionId.Type, readType);
  sections.append(
    SectionId.Type,
    types.map(({ results }) => [FUNCTION_TYPE, 0, ...unsigned(results.length), ...results]),
  );
  const importedGlobals = sections
    .list(SectionId.Import, readImport)
    .filter((type) => type === undefined).length;
  const tables = sections.list(SectionId.Table, (reader) => reader.valueType() && readLimits(reader));
  if (tables.reduce((sum, items) => sum + items, 0) > MAX_TABLE_ITEMS)
    throw refusal("its tables have more than a million items.");
  const memories = sections.list(SectionId.Memory, readLimits);
  if (memories.length !== 1) throw refusal(`it has ${memories.length} memories, and needs exactly one.`);
  const globals = sections.list(SectionId.Global, readGlobal);
  const fuel = importedGlobals + globals.length;
  const counters = { fuel, depth: fuel + 1 };

  const functions = sections.list(SectionId.Function, (reader) => reader.number());
  const bodies = sections.list(SectionId.Code, (reader, index) => {
    const body = reader.sized();
    if (body.length > MAX_BODY_MB * 2 ** 20)
      throw refusal(`one of its functions is larger than the limit of ${MAX_BODY_MB} MB.`);
    const type = functions[index];
    return sized(
      meterBody(
        body,
        { parameters: types[type].parameters.length, resultType: types.length + type },
        counters,
      ),
    );
  });
  sections.set(SectionId.Code, vector(bodies));

  type Export = [name: string, kind: Kind, index: number];
  const all = sections.list(
    SectionId.Export,
    (reader): Export => [reader.name(), reader.byte(), reader.number()],
  );
  const exports = entries.map((entry) => {
    const found = all.find(([exported]) => exported === entry);
    if (!found)
      throw refusal(`it does not export ${entry}. Build it as a WASI program, with a main function.`);
    return found;
  });
  exports.push([`${OWN}fuel`, Kind.Global, counters.fuel], [`${OWN}depth`, Kind.Global, counters.depth]);
  for (const [index, isState] of globals.entries())
    if (isState) exports.push([`${OWN}state:${index}`, Kind.Global, importedGlobals + index]);
  // A start function would run as the instance is made, before it has any fuel.
  if (sections.has(SectionId.Start))
    exports.push([`${OWN}start`, Kind.Function, sections.open(SectionId.Start).number()]);
  sections.delete(SectionId.Start);
  const written = exports.map(([exported, kind, index]) => concat([name(exported), [kind], unsigned(index)]));
  sections.set(SectionId.Export, vector(written));

  sections.append(SectionId.Global, [
    [I64, MUTABLE, Op.I64Const, 0, Op.End],
    [I32, MUTABLE, Op.I32Const, 0, Op.End],
  ]);
  // The import's name tells the host how many pages to start with.
  sections.delete(SectionId.Memory);
  sections.append(SectionId.Import, [
    concat([name(OWN), name(String(memories[0])), [Kind.Memory, 0], unsigned(memories[0])]),
  ]);
  const metered = sections.toModule();
  requireValid(metered);
  return metered;
}
