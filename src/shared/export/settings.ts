import { Refusal } from '../refusal'
import { AXES, ORIGINS } from './frame'

/** Each format heeds some of these. Lengths are metres. */
export interface ExportSettings {
  /** Where the map's (x, y, z) goes: `gltf`, the default, writes (x, z, −y), and `unity` (−x, z, y). */
  axes?: 'gltf' | 'opendrive' | 'unity'
  /** By default, only a map over 10 km from zero is centred. */
  origin?: 'keep' | 'centre'
  /** How far a mesh or a line may lie from the true one: 0.001 to 10, and 0.01 by default. */
  tolerance?: number
  /** glb: adds an invisible collider for each road and junction. */
  collider?: boolean
  /** glb: the number of coarser levels of detail, 0 to 3. */
  lods?: number
  /** glb: adds kerb stones where the carriageway ends without one. */
  kerbs?: boolean
  /** json and csv: the greatest distance between two points, 0.1 to 1000, and 2 by default. */
  spacing?: number
  /** geojson: writes the map's own x and y instead of longitude and latitude. */
  local?: boolean
  /** svg: labels roads and junctions. */
  ids?: boolean
  /** svg: marks and lists errors and warnings. */
  findings?: boolean
}

export type Setting = keyof ExportSettings

export const DEFAULT_SPACING = 2

/** Positions are written to a tenth of the least tolerance. */
export const RANGES = {
  tolerance: { min: 0.001, max: 10 },
  lods: { min: 0, max: 3 },
  spacing: { min: 0.1, max: 1000 },
}

export function vetSettings(settings: ExportSettings): void {
  for (const [name, { min, max }] of Object.entries(RANGES)) {
    const value = settings[name as keyof typeof RANGES] ?? min
    if (!(value >= min && value <= max)) throw new Refusal(`${name} must be from ${min} to ${max}.`)
  }
  if ((settings.lods ?? 0) % 1) throw new Refusal('lods must be a whole number.')
  for (const [name, choices] of [
    ['axes', Object.keys(AXES)],
    ['origin', ORIGINS],
  ] as const)
    if (settings[name] !== undefined && !choices.some((each) => each === settings[name]))
      throw new Refusal(`${name} must be one of ${choices.join(', ')}.`)
}
