// Reads the start of a compiled program: ELF on Linux, PE on Windows, Mach-O on macOS.

/** What a program's header says of it. */
export interface ProgramHeader {
  system: "Linux" | "Windows" | "macOS";
  /** As `process.arch` names it. Undefined if it has code for several, or for one that is not listed here. */
  processor?: string;
  /** How long the file must be to hold all that is loaded from it. */
  length: number;
  /** The dynamic loader that an ELF program asks for. */
  loader?: string;
}

type Layout = Omit<ProgramHeader, "system">;

const ELF_PROCESSORS: Record<number, string> = {
  3: "ia32",
  40: "arm",
  62: "x64",
  183: "arm64",
  243: "riscv64",
};
const PE_PROCESSORS: Record<number, string> = { 332: "ia32", 34404: "x64", 43620: "arm64" };
const MACH_PROCESSORS: Record<number, string> = { 16777223: "x64", 16777228: "arm64" };
const PT_INTERP = 3;
const LC_SEGMENT_64 = 0x19;

function readElf(file: Buffer): Layout {
  const isWide = file.readUInt8(4) === 2;
  const isBigEndian = file.readUInt8(5) === 2;
  if (isBigEndian) return { length: 0 };
  const address = (at: number): number => (isWide ? Number(file.readBigUInt64LE(at)) : file.readUInt32LE(at));
  const header: Layout = { processor: ELF_PROCESSORS[file.readUInt16LE(18)], length: 0 };
  const table = address(isWide ? 32 : 28);
  const [entrySize, count] = [0, 2].map((step) => file.readUInt16LE((isWide ? 54 : 42) + step));
  if (count === 0) throw new RangeError("it has nothing to load");
  for (let index = 0; index < count; index++) {
    const entry = table + index * entrySize;
    const [start, size] = (isWide ? [8, 32] : [4, 16]).map((field) => address(entry + field));
    if (size > 0) header.length = Math.max(header.length, start + size);
    if (file.readUInt32LE(entry) === PT_INTERP)
      header.loader = file.toString("utf8", start, start + size - 1);
  }
  return header;
}

function readPe(file: Buffer): Layout {
  const start = file.readUInt32LE(0x3c);
  if (file.toString("latin1", start, start + 4) !== "PE\0\0") throw new RangeError("it has no PE header");
  const table = start + 24 + file.readUInt16LE(start + 20);
  let length = 0;
  for (let index = 0; index < file.readUInt16LE(start + 6); index++) {
    const section = table + index * 40;
    length = Math.max(length, file.readUInt32LE(section + 16) + file.readUInt32LE(section + 20));
  }
  return { processor: PE_PROCESSORS[file.readUInt16LE(start + 4)], length };
}

function readMachO(file: Buffer): Layout {
  let length = 0;
  for (let left = file.readUInt32LE(16), at = 32; left > 0; left--) {
    if (file.readUInt32LE(at) === LC_SEGMENT_64)
      length = Math.max(length, Number(file.readBigUInt64LE(at + 40) + file.readBigUInt64LE(at + 48)));
    at += Math.max(8, file.readUInt32LE(at + 4));
  }
  return { processor: MACH_PROCESSORS[file.readUInt32LE(4)], length };
}

const FORMATS = [
  { magic: "7f454c46", system: "Linux", read: readElf },
  { magic: "4d5a", system: "Windows", read: readPe },
  { magic: "cffaedfe", system: "macOS", read: readMachO },
  { magic: "cafebabe", system: "macOS", read: () => ({ length: 0 }) },
] as const;

/** Undefined if the file is no compiled program. If the header itself is damaged, the length is infinite. */
export function readProgramHeader(file: Buffer): ProgramHeader | undefined {
  const format = FORMATS.find(({ magic }) => file.toString("hex", 0, 4).startsWith(magic));
  if (!format) return undefined;
  try {
    return { system: format.system, ...format.read(file) };
  } catch {
    return { system: format.system, length: Number.POSITIVE_INFINITY };
  }
}
