// The choices of an import as the form holds them.
import type { Bounds } from '../../../shared/geometry/bounds'
import { areaIn } from '../../../shared/import/area'
import { vetTolerance, type ImportChoices } from '../../../shared/import/choices'
import { typedNumber } from '../../controls/typed-number'

/** An empty text leaves the choice to the importer. */
export interface Entries {
  classes: string[]
  area: string
  traffic: '' | 'left' | 'right'
  revision: string
  tolerance: string
  projection: string
}

/** To about a decimetre. */
export function spellArea({ minX, minY, maxX, maxY }: Bounds, geographic: boolean): string {
  return [minX, minY, maxX, maxY].map((value) => Number(value.toFixed(geographic ? 6 : 1))).join(', ')
}

export function choicesOf(
  name: string,
  { classes, area, traffic, revision, tolerance, projection }: Entries,
): ImportChoices {
  const metres = tolerance.trim() ? typedNumber(tolerance) : undefined
  vetTolerance(metres)
  return { name, classes, area: areaIn(area), traffic: traffic || undefined, revision, tolerance: metres, projection }
}
