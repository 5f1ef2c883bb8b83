/** The settings of a ToonSplat match. */
export type ToonSplatSettings = {
  /** The board's width and height: 2 to 64. The default is 10. */
  size: number;
  /** The botlets in a team: 1 to 64. The default is 8. */
  botlets: number;
  /** The match's length: 1 to 10,000. The default is 100. */
  ticks: number;
};
