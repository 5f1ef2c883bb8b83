// A seccomp filter in classic BPF, the form that bubblewrap's --seccomp reads.

/** System calls that are refused, with their numbers on x64 and on arm64. */
const REFUSED: Record<string, [x64: number, arm64: number]> = {
  // Memory that no process's limit counts.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  // Leaving its core for one on which another match is played.
  sched_setaffinity: [203, 122],
  // Key rings outlast a match.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  // Large parts of the kernel that no bot needs.
  io_uring_setup: [425, 425],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  // Its flags lie in memory, where a filter cannot read them. Libraries then use clone.
  clone3: [435, 435],
};

/** System calls that are refused if their first argument asks for a user namespace, in which a bot could mount. */
const MAKING_NAMESPACES: typeof REFUSED = { clone: [56, 220], unshare: [272, 97] };
const CLONE_NEWUSER = 0x10000000;

const ARCHITECTURES: Record<string, { audit: number; column: 0 | 1 }> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
};

const LOAD_WORD = 0x20;
const JUMP_IF_EQUAL = 0x15;
const JUMP_IF_AT_LEAST = 0x35;
const JUMP_IF_ANY_BIT = 0x45;
const RETURN = 0x06;
const ALLOW = 0x7fff0000;
/** Fails with ENOSYS, which libraries take as the cue to do without. */
const REFUSE = 0x00050000 | 38;
/** Calls from here up belong to the x32 ABI, which has the same calls under other numbers. */
const FIRST_X32_CALL = 0x40000000;

/** The filter for this machine, or undefined for a processor that we have no numbers for. */
export function seccompFilter(): Uint8Array | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const refuseIf = (test: number, value: number): number[][] => [
    [test, 0, 1, value],
    [RETURN, 0, 0, REFUSE],
  ];
  const program = [
    [LOAD_WORD, 0, 0, 4], // seccomp_data.arch
    [JUMP_IF_EQUAL, 1, 0, architecture.audit],
    [RETURN, 0, 0, REFUSE],
    [LOAD_WORD, 0, 0, 0], // seccomp_data.nr
    ...refuseIf(JUMP_IF_AT_LEAST, FIRST_X32_CALL),
    ...Object.values(REFUSED).flatMap((numbers) => refuseIf(JUMP_IF_EQUAL, numbers[architecture.column])),
    ...Object.values(MAKING_NAMESPACES).flatMap((numbers) => [
      [JUMP_IF_EQUAL, 0, 4, numbers[architecture.column]],
      [LOAD_WORD, 0, 0, 16], // the low half of seccomp_data.args[0]
      ...refuseIf(JUMP_IF_ANY_BIT, CLONE_NEWUSER),
      [RETURN, 0, 0, ALLOW],
    ]),
    [RETURN, 0, 0, ALLOW],
  ];
  const bytes = Buffer.alloc(program.length * 8);
  for (const [index, [code, ifTrue, ifFalse, value]] of program.entries()) {
    bytes.writeUInt16LE(code, index * 8);
    bytes.set([ifTrue, ifFalse], index * 8 + 2);
    bytes.writeUInt32LE(value, index * 8 + 4);
  }
  return bytes;
}
