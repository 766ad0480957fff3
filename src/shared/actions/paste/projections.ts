import { loadProjections } from '../../export/projections'

/** Loads what these actions need. */
export async function prepareFor(calls: readonly unknown[]): Promise<void> {
  const needsProjection = (call: unknown): boolean => {
    const { xml, projection, degrees, centre, action } = (call ?? {}) as Record<string, unknown>
    if (action === 'move-origin') return !!centre
    return !!projection || !!degrees || (typeof xml === 'string' && xml.includes('geoReference'))
  }
  if (calls.some(needsProjection)) await loadProjections()
}
