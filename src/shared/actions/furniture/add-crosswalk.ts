import { z } from 'zod'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import { defineAction } from '../action'
import { newId, road, station } from '../parameters'
import { extent, groundAt, tidy, trafficAt } from '../records/lanes-at'
import { addItem, roadAt } from './placing'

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
    const corners = [
      [-1, right],
      [1, right],
      [1, left],
      [-1, left],
    ].map(([way, edge], i) =>
      element('cornerLocal', {
        u: (way! * width) / 2,
        v: tidy(edge! - t),
        z: tidy(groundAt(road, s + (way! * width) / 2, edge! + Math.sign(t - edge!) * 1e-6) - groundAt(road, s, t)),
        height: 0,
        id: i,
      }),
    )
    const outline = element(
      'outline',
      { id: 0, closed: true, outer: true, fillType: 'asphalt', laneType: 'driving' },
      corners,
    )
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
    addItem(edit, id, 'object', given.id, values, [edit.revision < 5 ? outline : element('outlines', {}, [outline])])
  },
})
