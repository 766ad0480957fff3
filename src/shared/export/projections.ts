// Actions and comparisons cannot wait, and proj4 is slow to load. So whoever may need a projection has it loaded first.
import type { MapDocument } from '../document/document'
import type { Projection } from './geo-reference'
import { orReason, Refusal } from '../refusal'

type Reader = (doc: MapDocument) => Projection

let reader: Reader | undefined

export function provideProjections(provided: Reader): void {
  reader = provided
}

export async function loadProjections(): Promise<void> {
  reader ??= (await import('./geo-reference')).projection
}

/** `subject` is what a refusal calls the map's geoReference. */
export function projectionOf(doc: MapDocument, subject: string = "The map's geoReference"): Projection {
  if (!reader) throw new Refusal('Roads cannot be reprojected here.')
  const projection = orReason(() => reader!(doc))
  if (typeof projection === 'string') throw new Refusal(projection.replace(/^The map's geoReference/, subject))
  return projection
}
