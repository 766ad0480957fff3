import { widthOf } from '../../../shared/geometry/lane-edges'
import { lanesOf } from '../../../shared/model/lanes'
import type { Figure } from '../figures'
import { edgesAt, lanePoint, spread } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

const REPEAT_PIXELS = 350
const LEAST_WIDTH_PIXELS = 6
const LEAST_LENGTH_PIXELS = 40

export const laneIds: Overlay = {
  id: 'lane-ids',
  label: 'Lane Ids',
  coarsest: 0.5,
  figures: perRoad((road, scale) =>
    road.sections
      .filter((section) => section.end - section.s > LEAST_LENGTH_PIXELS * scale)
      .flatMap((section) =>
        // Off the middle, which is where the road's id stands.
        spread(section.s, section.s + 0.7 * (section.end - section.s), REPEAT_PIXELS * scale).flatMap((s) =>
          lanesOf(section)
            .filter((lane) => widthOf(edgesAt(road, section, lane, s)) >= LEAST_WIDTH_PIXELS * scale)
            .map((lane): Figure => {
              return {
                kind: 'label',
                point: lanePoint(road, section, lane, 0.5, s),
                text: String(lane.id),
                small: true,
              }
            }),
        ),
      ),
  ),
}
