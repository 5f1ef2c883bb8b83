// How much one bot, and all the bots of a run, may hold.
export const MAX_BOTS = 500;
export const MAX_FILES = 2000;
export const MAX_SOURCE_BYTES = 8 * 2 ** 20;
export const MAX_BOT_BYTES = 64 * 2 ** 20;
export const MAX_TOTAL_BYTES = 1024 * 2 ** 20;
/** The longest name that common file systems allow. */
export const MAX_NAME_BYTES = 255;
