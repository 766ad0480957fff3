import { referencePose } from '../../geometry/reference-line'
import { defineAction } from '../action'
import { coordinate, road, station } from '../parameters'
import { requireStation } from '../references/stations'
import { fitFree, reshape, roadSpans, withCorners } from './reshape'

export const addRoadPoint = defineAction({
  name: 'add-road-point',
  help: 'Pulls a road at `s` towards a new point: a corner on a straight, or else a knot that the road passes through.',
  parameters: { road, s: station, x: coordinate('x'), y: coordinate('y') },
  run(edit, { road: id, s, x, y }) {
    const { road, spans } = roadSpans(edit, id)
    requireStation(road, s)
    const at = Math.max(
      0,
      spans.findLastIndex(({ segments }) => segments[0]!.s <= s),
    )
    const span = spans[at]!
    if (span.kind === 'straight') return reshape(edit, road, spans, withCorners(spans, at, [{ x, y }]))
    const pose = { x, y, hdg: referencePose(road, s).hdg }
    const segments = [...fitFree(span, span.from, pose), ...fitFree(span, pose, span.to)]
    reshape(edit, road, spans, { first: at, last: at, segments })
  },
})
