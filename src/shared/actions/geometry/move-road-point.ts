import { z } from 'zod'
import { Refusal } from '../../refusal'
import { defineAction } from '../action'
import { coordinate } from '../parameters'
import { findPoint, pointRef } from './handles'
import { bring, reshape, roadSpans, withCorners } from './reshape'

export const moveRoadPoint = defineAction({
  name: 'move-road-point',
  help: "Moves one of a road's points, counted along s: the corner of a bend, or a knot of a free curve, which can turn too.",
  parameters: {
    ...pointRef,
    x: coordinate('x').optional(),
    y: coordinate('y').optional(),
    hdg: z.number().optional().describe('The heading along s, in radians from east.'),
  },
  run(edit, { road: id, index, x, y, hdg }) {
    const { road, spans } = roadSpans(edit, id)
    const { kind, at } = findPoint(road, spans, index)
    const { corner, from } = spans[at]!
    const old = kind === 'corner' ? corner! : from
    const place = { x: x ?? old.x, y: y ?? old.y }
    if (kind === 'corner' && hdg !== undefined)
      throw new Refusal('A corner has no heading. Move it, or set its radius.')
    if (place.x === old.x && place.y === old.y && hdg === undefined) return
    if (kind === 'corner') return reshape(edit, road, spans, withCorners(spans, at, [{ ...corner, ...place }]))
    const pose = { ...place, hdg: hdg ?? from.hdg }
    const [before, after] = [bring(spans, at - 1, 'end', pose), bring(spans, at, 'start', pose)]
    reshape(edit, road, spans, {
      first: before.first,
      last: after.last,
      segments: [...before.segments, ...after.segments],
    })
  },
})
