import { z } from 'zod'
import { FIRST_OUTLINES_REVISION } from '../../catalogue/revisions'
import { Refusal } from '../../refusal'
import { element, type AttributeValues, type XmlNode } from '../../xml/node'
import { defineAction } from '../action'
import { newId, road, station } from '../parameters'
import { extent, groundAt, tidy, trafficAt } from '../records/lanes-at'
import { addItem, roadAt } from './placing'
import { zebraMarking } from './zebra'

export const addCrosswalk = defineAction({
  name: 'add-crosswalk',
  help: 'Lays a zebra crossing over all driving lanes, with its middle at `s`.',
  parameters: {
    road,
    s: station,
    width: z.number().positive().default(4).describe('Metres along the road.'),
    id: newId('object'),
  },
  movesNothing: true,
  run(edit, { road: id, s, width, ...given }) {
    const road = roadAt(edit, id, s)
    const [from, to] = [tidy(s - width / 2), tidy(s + width / 2)]
    if (from < 0 || to > road.length)
      throw new Refusal(`A crosswalk ${width} m wide at s=${s} would reach beyond the end of road ${id}.`)
    const [right, left] = extent(trafficAt(road, s, 'none'))
    if (left === right) throw new Refusal(`Road ${id} has no driving lane at s=${s}.`)
    const t = tidy((left + right) / 2)
    // In the object's own frame, so that it keeps its size when the road is stretched or cut.
    const corner = (way: number, edge: number): AttributeValues => ({
      u: (way * width) / 2,
      v: tidy(edge - t),
      z: tidy(groundAt(road, s + (way * width) / 2, edge + Math.sign(t - edge) * 1e-6) - groundAt(road, s, t)),
      height: 0,
    })
    const ring = [...[-1, 0, 1].map((way) => corner(way, right)), ...[1, 0, -1].map((way) => corner(way, left))]
    const values = {
      name: 'Crosswalk',
      type: 'crosswalk',
      s,
      t,
      zOffset: tidy(groundAt(road, s, t)),
      length: width,
      width: tidy(left - right),
      height: 0,
    }
    addItem(edit, id, 'object', given.id, values, shapeOf(ring, width, edit.revision))
  },
})

/**
 * CARLA reads only 1.4's bare outline, which must return to its first corner. esmini reads only `<outlines>`, and
 * paints only `<markings>`. The schemas allow all three side by side. A marking is centred on its line, so the ring has
 * a corner in the middle of each end, as its second and fifth.
 */
function shapeOf(ring: AttributeValues[], width: number, revision: number): XmlNode[] {
  const outline = (id: number, corners: AttributeValues[], firstId: number): XmlNode =>
    element(
      'outline',
      { id, closed: true, outer: true, fillType: 'asphalt', laneType: 'driving' },
      corners.map((corner, i) => element('cornerLocal', { ...corner, id: firstId + i })),
    )
  const bare = outline(
    1,
    [0, 2, 3, 5, 0].map((i) => ring[i]!),
    ring.length,
  )
  if (revision < FIRST_OUTLINES_REVISION) return [bare]
  const marking = zebraMarking([1, 4], width, revision)
  return [bare, element('outlines', {}, [outline(0, ring, 0)]), element('markings', {}, [marking])]
}
