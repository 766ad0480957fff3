import { z } from 'zod'
import { geoReferenceOf, headerOffset } from '../../model/header-offset'
import { orReason, Refusal } from '../../refusal'
import { writable } from '../../xml/escape'
import { child } from '../../xml/node'
import { defineAction } from '../action'
import { refreshBounds } from '../header-bounds'
import { projectionOf } from '../../export/projections'
import { reproject } from '../paste/reproject'

/** The first revision that has a `<geoReference>`. */
const FIRST_REVISION = 4

export const setProjection = defineAction({
  name: 'set-projection',
  help: "Sets the header's geoReference. In a map that has one, every point gets the coordinates that keep it in its place on the Earth, and the header's offset keeps only its height.",
  parameters: {
    projection: z.string().min(1).describe('A PROJ string, WKT, or the EPSG code of a UTM zone, such as "EPSG:32632".'),
    keep: z
      .enum(['place', 'coordinates'])
      .default('place')
      .describe('With "coordinates", no number changes, which mends a geoReference that was wrong.'),
  },
  movesNothing: true,
  run(edit, { projection, keep }) {
    if (edit.revision < FIRST_REVISION)
      throw new Refusal(`OpenDRIVE 1.${edit.revision} has no geoReference. Convert the map to 1.4 or later first.`)
    const before = edit.doc
    const [stated, text] = [geoReferenceOf(before), writable(projection.trim())]
    if (stated === text.replace(/\s+/g, ' ')) return
    const moves = keep === 'place' && !!stated
    const { z: height } = headerOffset(before)
    edit.change({ element: 'header' }, (draft, header) => {
      const geoReference = draft.ensure(header, 'geoReference')
      // Some exporters leave an element here in place of a projection.
      for (const node of child(header, 'geoReference')?.children ?? []) if (node.name !== 'userData') draft.remove(node)
      geoReference.text = text
      const offset = child(header, 'offset')
      if (!moves || !offset) return
      if (height || offset.children.length) draft.set(offset, { x: 0, y: 0, hdg: 0 })
      else draft.remove(offset)
    })
    const to = projectionOf(edit.doc, 'The new projection')
    if (!moves) return
    const from = orReason(() => projectionOf(before))
    if (typeof from === 'string')
      throw new Refusal(`${from} So the roads' place is not known. To replace it, keep the coordinates.`)
    reproject(edit, from, to)
    refreshBounds(edit)
  },
})
