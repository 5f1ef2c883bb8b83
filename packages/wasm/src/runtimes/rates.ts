/**
 * The fuel that makes a millisecond, where a plain instruction costs 1. Each is about what a laptop's core gets through,
 * so that a match takes roughly as long as its clocks say. They are part of every stored match's key.
 */
export const FUEL_PER_MS = { program: 20_000_000, python: 15_000_000, javascript: 12_000_000 } as const;

/** What handing a line to the runner costs. Without this, a flood of blank lines would outlast its clock. */
export const HANDOVER_MS = 0.01;
