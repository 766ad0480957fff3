import { memoised } from '../memo'
import { changesBetween, type ChangeSet } from './change-set'
import type { MapDocument } from './document'

/** The document that a value was last worked out for, and what has changed since. */
export interface Earlier<T> {
  doc: MapDocument
  value: T
  changes: ChangeSet
}

/**
 * A value for each document, worked out when it is first asked for. `compute` reads the whole document. After that,
 * `update` gets the value of another document of the same map and the change set, and need read only what changed.
 */
export function cachedByDocument<T>(
  compute: (doc: MapDocument) => T,
  update: (doc: MapDocument, earlier: Earlier<T>) => T,
): (doc: MapDocument) => T {
  const latestOfFamily = new WeakMap<object, { doc: MapDocument; value: T }>()
  return memoised((doc) => {
    const latest = latestOfFamily.get(doc.family)
    const value = latest ? update(doc, { ...latest, changes: changesBetween(latest.doc, doc) }) : compute(doc)
    latestOfFamily.set(doc.family, { doc, value })
    return value
  })
}
