import { direction } from './direction'
import { geometryKind } from './geometry-kind'
import { laneType } from './lane-type'
import type { ColourMode } from './mode'
import { realistic } from './realistic'
import { road } from './road'
import { speed } from './speed'

export const COLOUR_MODES: ColourMode[] = [realistic, laneType, road, direction, geometryKind, speed]

export function colourMode(id: string): ColourMode {
  return COLOUR_MODES.find((mode) => mode.id === id) ?? realistic
}
