// What a user may choose about an import, and what it then takes of a source.
import type { Bounds } from '../geometry/bounds'
import { Refusal } from '../refusal'
import { boxOf, clipLine, sizeOf } from './area'
import type { Source } from './importer'

export interface ImportChoices {
  /** The header's. */
  name: string
  /** Without it, the side follows from the place. */
  traffic?: 'left' | 'right'
  /** Such as "1.7". */
  revision?: string
  /** The map's. Data in metres is taken to be in it already. */
  projection?: string
  /** In the source's coordinates. */
  area?: Bounds
  /** Without them, the usual ones. */
  classes?: readonly string[]
  /** In metres. Without it, the importer chooses. */
  tolerance?: number
}

/** Metres across. At this size the local projection stretches lengths at the edge by 12 cm in a kilometre. */
const MAX_EXTENT = 200_000
/** Metres. */
const [LEAST_TOLERANCE, MOST_TOLERANCE] = [0.01, 20]

/** A source without its means of building, as it can pass between threads. */
export type Preview = Omit<Source, 'build'>

export function vetTolerance(tolerance: number | undefined): void {
  if (tolerance !== undefined && !(tolerance >= LEAST_TOLERANCE && tolerance <= MOST_TOLERANCE))
    throw new Refusal(`The tolerance must be from ${LEAST_TOLERANCE} to ${MOST_TOLERANCE} m.`)
}

export function chosenClasses({ classes }: Preview, chosen?: readonly string[]): Set<string> {
  return new Set(chosen ?? classes.filter(({ usual }) => usual).map(({ name }) => name))
}

/** The box around what is taken. Refuses choices that take nothing, or too much. */
export function extentOf(source: Preview, { area, classes }: Pick<ImportChoices, 'area' | 'classes'>): Bounds {
  const chosen = chosenClasses(source, classes)
  const lines = source.lines.filter((line) => chosen.has(line.class))
  const has = source.classes.map(({ name }) => name).join(', ')
  if (!lines.length) throw new Refusal(`It has nothing of the chosen classes. It has ${has || 'no lines'}.`)
  const box = boxOf(
    lines.flatMap(({ points }) => clipLine(points, area)),
    source.geographic,
  )
  if (!box) throw new Refusal('Nothing lies in the chosen area.')
  const across = Math.max(...sizeOf(box, source.geographic))
  if (across > MAX_EXTENT)
    throw new Refusal(
      `The area is ${Math.ceil(across / 1000)} km across, and the limit is ${MAX_EXTENT / 1000} km. Choose a part of it.`,
    )
  return box
}
