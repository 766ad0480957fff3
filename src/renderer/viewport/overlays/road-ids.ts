import { Station } from '../../../shared/geometry/station'
import type { Figure } from '../figures'
import { spread } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

const REPEAT_PIXELS = 700
/** A shorter road has no room for its id. In a junction, where roads overlap, it needs more. */
const LEAST_PIXELS = 36
const LEAST_PIXELS_IN_JUNCTION = 150

const labels = perRoad((road, scale) => {
  if (road.length / scale < (road.junction ? LEAST_PIXELS_IN_JUNCTION : LEAST_PIXELS)) return []
  return spread(0, road.length, REPEAT_PIXELS * scale).map((s): Figure => ({
    kind: 'label',
    point: new Station(road, s).point(0),
    text: road.id,
  }))
})

export const roadIds: Overlay = {
  id: 'road-ids',
  label: 'Road Ids',
  coarsest: Infinity,
  figures: (roads, editor) =>
    labels(
      roads.toSorted((a, b) => b.summary.length - a.summary.length),
      editor,
    ),
}
