export const DOWNLOADS = ["entries", "tables", "backup", "finals"] as const;

export type Download = (typeof DOWNLOADS)[number];
