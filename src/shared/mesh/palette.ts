// Colours as 0xRRGGBB in sRGB.

const WHITE_PAINT = 0xf2f2ee

/** By a mark's colour, or by its type where it is not paint. */
const MARKS = new Map([
  ['yellow', 0xf2c230],
  ['orange', 0xf08a24],
  ['red', 0xd6453c],
  ['green', 0x3fa35c],
  ['blue', 0x3b7fd9],
  ['violet', 0x9563cf],
  ['black', 0x1a1b1d],
  ['curb', 0xb9b8b2],
  ['grass', 0x62894c],
  ['edge', 0x8a8c8e],
])

export function markColour(name: string): number {
  return MARKS.get(name) ?? WHITE_PAINT
}
