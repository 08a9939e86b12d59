/** For each id, one SVG path in a box 48 wide and 32 high. Fill it even-odd, in one colour. */
export const ICONS: Record<string, string> = {
  tank: "M3 19h40l-5 9H8zM14 10h14l2 3h16v2H30v3H12z",
  ship: "M1 20h46l-5 7H4zM14 19v-5h5V7h5v7h8v5z",
  flag: "M12 2h3v28h-3zM16 3h22l-5 7 5 7H16z",
  factory: "M6 29V3h5v14l10-6v6l10-6v6l11-6v18z",
};
