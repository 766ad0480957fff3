import type { Remedy } from '../remedy'
import { refitConnectingRoads } from './connecting-roads'
import { closeRoadGaps } from './road-gaps'
import { closeSectionGaps } from './section-gaps'
import { smoothSteps } from './steps'
import { mendShapes } from './shapes'

/** From the inside of a road outwards: its ends are where they will stay before another road is brought to them. */
export const GEOMETRY_REMEDIES: readonly Remedy[] = [
  mendShapes,
  smoothSteps,
  closeSectionGaps,
  closeRoadGaps,
  refitConnectingRoads,
]
