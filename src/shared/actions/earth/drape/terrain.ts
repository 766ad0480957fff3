// The ground's heights as plain JSON: grids in the map's own coordinates.
import Flatbush from 'flatbush'
import { z } from 'zod'
import { heightBetween } from '../../../geometry/height-grid'

/** Metres. No ground on Earth lies further from sea level, so such a value stands for no data. */
export const HIGHEST = 9000

export const heightGrid = z.strictObject({
  x: z.number().describe("The x of each row's first height."),
  y: z.number().describe('The y of the first row.'),
  spacing: z.number().positive().describe('Metres from one height to the next, and from one row to the next.'),
  rows: z
    .array(z.array(z.number().nullable()))
    .describe('From south to north, each from west to east. Null is a place with no data.'),
})

export type HeightGrid = z.infer<typeof heightGrid>

/** NaN where it is not known. */
export type Ground = (x: number, y: number) => number

/** Where grids overlap, the first counts that has a height there. */
export function groundOf(grids: HeightGrid[]): Ground {
  const index = new Flatbush(grids.length)
  for (const { x, y, spacing, rows } of grids) {
    const columns = rows.reduce((most, row) => Math.max(most, row.length), 0)
    index.add(x, y, x + spacing * (columns - 1), y + spacing * (rows.length - 1))
  }
  index.finish()
  return (x, y) => {
    for (const i of index.search(x, y, x, y).sort((a, b) => a - b)) {
      const { rows, spacing, ...first } = grids[i]!
      const at = (column: number, row: number): number => {
        const height = rows[row]?.[column] ?? NaN
        return Math.abs(height) < HIGHEST ? height : NaN
      }
      const height = heightBetween(at, (x - first.x) / spacing, (y - first.y) / spacing)
      if (!Number.isNaN(height)) return height
    }
    return NaN
  }
}
