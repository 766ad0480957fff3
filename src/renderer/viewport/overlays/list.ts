import { curvatureComb } from './curvature-comb'
import { drivingArrows } from './driving-arrows'
import { frames } from './frames'
import { laneIds } from './lane-ids'
import { links } from './links'
import { movements } from './movements'
import type { Overlay } from './overlay'
import { referenceLines } from './reference-lines'
import { roadIds } from './road-ids'
import { sTicks } from './s-ticks'

/** Where labels compete, those of an earlier overlay stay. */
export const OVERLAYS: Overlay[] = [
  roadIds,
  laneIds,
  referenceLines,
  sTicks,
  frames,
  curvatureComb,
  drivingArrows,
  links,
  movements,
]
