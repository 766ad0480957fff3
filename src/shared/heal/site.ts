import type { Finding } from '../finding'
import type { Site } from './healing'

export function siteOf({ junction, roads: [road] }: Pick<Finding, 'junction' | 'roads'>): Site {
  if (junction !== null) return { element: 'junction', id: junction }
  return road === undefined ? { element: 'file' } : { element: 'road', id: road }
}

/** Such as "junction 9". */
export function siteName(site: Site): string {
  return site.element === 'file' ? 'the file' : `${site.element} ${site.id}`
}

/** Knows a finding again after edits that leave its element in place, though its figures may have changed. */
export function identityOf({ rule, place, related }: Finding): string {
  return `${rule} ${place.key} ${place.path} ${place.attribute} ${related?.key} ${related?.path}`
}
