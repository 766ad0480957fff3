// Actions cannot wait, and proj4 is slow to load. So whoever may paste between projections has it loaded first.
import type { MapDocument } from '../../document/document'
import type { Projection } from '../../export/geo-reference'
import { Refusal } from '../../refusal'

type Reader = (doc: MapDocument) => Projection

let reader: Reader | undefined

export function provideProjections(provided: Reader): void {
  reader = provided
}

/** Loads what these actions need. */
export async function prepareFor(calls: readonly unknown[]): Promise<void> {
  const mayReproject = (call: unknown): boolean => {
    const { action, xml } = (call ?? {}) as Record<string, unknown>
    return action === 'paste-roads' && typeof xml === 'string' && xml.includes('geoReference')
  }
  if (calls.some(mayReproject)) reader ??= (await import('../../export/geo-reference')).projection
}

export function projectionOf(doc: MapDocument): Projection {
  if (!reader) throw new Refusal('Roads cannot be reprojected here.')
  return reader(doc)
}
