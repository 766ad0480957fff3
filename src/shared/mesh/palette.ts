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

/** What a lane is made of, by its type. Any other is asphalt. */
const GROUND = new Map([
  ['sidewalk', 0xa9a8a3],
  ['walking', 0xa9a8a3],
  ['curb', 0xb9b8b2],
  ['border', 0x7d7e7c],
  ['median', 0x6f8a5a],
  ['biking', 0x8a5a52],
  ['shoulder', 0x5a5c60],
  ['parking', 0x55585e],
  ['rail', 0x6b625a],
  ['tram', 0x6b625a],
  ['none', 0x76796f],
])

export function laneColour(type: string): number {
  return GROUND.get(type) ?? 0x47494e
}
