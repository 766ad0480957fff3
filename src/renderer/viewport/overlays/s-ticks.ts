import { Station } from '../../../shared/geometry/station'
import { roundAbove } from '../../ui/rounding'
import type { Figure } from '../figures'
import { perRoad, type Overlay } from './overlay'

const LEAST_PIXELS = 45
const MAX_TICKS = 2000

export const sTicks: Overlay = {
  id: 's-ticks',
  label: 'Ticks of s',
  coarsest: 4,
  figures: perRoad((road, scale) => {
    const step = roundAbove(Math.max(1, LEAST_PIXELS * scale, road.length / MAX_TICKS))
    if (road.length < LEAST_PIXELS * scale) return []
    return Array.from({ length: Math.floor(road.length / step) + 1 }, (_, i): Figure[] => {
      const station = new Station(road, i * step)
      return [
        { kind: 'line', points: [station.point(5 * scale), station.point(-5 * scale)], ink: 'guide' },
        { kind: 'label', point: station.point(0), text: String(i * step), small: true, raise: 12 },
      ]
    }).flat()
  }),
}
