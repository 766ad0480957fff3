// The header's offset came with 1.5. In 1.4 a false origin in the geoReference says the same, with the same coordinates.
import { withFalseOrigin } from '../../actions/rewrite/false-origin'
import type { MapDocument } from '../../document/document'
import { toLocal } from '../../geometry/pose'
import { geoReferenceOf, headerOffset as offsetOf } from '../../model/header-offset'
import { orReason } from '../../refusal'
import { child, element } from '../../xml/node'
import type { Rewrite } from './rewrite'

const FIRST_OFFSET_REVISION = 5

/** Undefined where there is no geoReference, or it cannot take a false origin. */
function shiftedProjection(doc: MapDocument): string | undefined {
  const stated = geoReferenceOf(doc)
  const shifted = stated === undefined ? '' : orReason(() => [withFalseOrigin(stated, offsetOf(doc))])
  return typeof shifted === 'string' ? undefined : shifted[0]
}

export const headerOffset: Rewrite = {
  actions(doc, revision) {
    const offset = offsetOf(doc)
    if (revision >= FIRST_OFFSET_REVISION || !geoReferenceOf(doc) || !(offset.x || offset.y || offset.hdg)) return []
    if (shiftedProjection(doc)) return offset.hdg ? [{ action: 'move-origin', x: 0, y: 0 }] : []
    // Only the projection's own coordinates are left.
    const { x, y } = toLocal(offset, { x: 0, y: 0, hdg: 0 })
    return [{ action: 'move-origin', x, y }]
  },

  visitors: ({ to, map }) => ({
    header(node, rewriting) {
      const [projection, offset] = [child(node, 'geoReference'), child(node, 'offset')]
      if (to >= FIRST_OFFSET_REVISION || !projection || !offset) return
      const { x, y, z } = offsetOf(map.doc)
      const text = (x || y) && shiftedProjection(map.doc)
      if (text) rewriting.replace(node, [projection, offset], [{ ...element('geoReference'), text }])
      if (z) rewriting.leave(`Heights count from ${z} m, which OpenDRIVE 1.${to} cannot say.`)
    },
  }),
}
