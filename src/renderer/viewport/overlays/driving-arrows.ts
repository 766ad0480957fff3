import { widthOf } from '../../../shared/geometry/lane-edges'
import { ENDS } from '../../../shared/model/end'
import { drivesTowards, isDrivable, lanesOf } from '../../../shared/model/lanes'
import type { Figure } from '../figures'
import { edgesAt, lanePoint, spread } from '../road-figures'
import { perRoad, type Overlay } from './overlay'

const SPACING_PIXELS = 130
const HALF_LENGTH_PIXELS = 9
/** In metres. */
const LEAST_WIDTH = 1

export const drivingArrows: Overlay = {
  id: 'driving-arrows',
  label: 'Driving Directions',
  coarsest: 0.5,
  figures: perRoad((road, scale) => {
    const half = HALF_LENGTH_PIXELS * scale
    return road.sections
      .filter((section) => section.end - section.s > (road.junction ? 10 : 3) * half)
      .flatMap((section) =>
        spread(section.s, section.end, SPACING_PIXELS * scale).flatMap((s) =>
          lanesOf(section)
            .filter((lane) => isDrivable(lane.type) && widthOf(edgesAt(road, section, lane, s)) > LEAST_WIDTH)
            .flatMap((lane) =>
              ENDS.filter((end) => drivesTowards(lane, road.rule, end)).map((end): Figure => {
                const stations = end === 'end' ? [s - half, s + half] : [s + half, s - half]
                const points = stations.map((each) => lanePoint(road, section, lane, 0.5, each))
                return { kind: 'line', points, ink: 'paint', width: 1.25, arrow: true }
              }),
            ),
        ),
      )
  }),
}
