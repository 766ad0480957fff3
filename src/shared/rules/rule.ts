import type { Storage } from '../document/file'
import type { Severity } from '../finding'
import { DEGREE } from '../geometry/pose'
import type { Tolerances } from '../network/tolerances'
import type { TargetName } from './targets/list'

/** What every rule says of itself. The manual's page of rules is made from this, and tests run each example. */
export interface RuleInfo {
  /** Kebab-case. People put it in scripts, so it never changes. */
  name: string
  /** A few words, for lists. */
  title: string
  /** When it fires and why that matters, in a sentence or two. */
  help: string
  /** Its gravest; a finding may be milder. */
  severity: Severity
  /** Every rule of ASAM's that its findings can violate. */
  asam: string[]
  /** It finds no fault of the map, but a trait that some readers trip over. It runs only for the targets that name it. */
  onlyForTargets?: true
}

export type { Tolerances }

export const DEFAULT_TOLERANCES: Readonly<Tolerances> = {
  gap: 0.01,
  kink: DEGREE,
  step: 0.01,
  length: 0.001,
  touchDistance: 0.5,
  touchAngle: 5 * DEGREE,
}

/** The most that `kink` and `touchAngle` may be. More is surely a number of degrees, given for radians. */
export const MAX_ANGLE_TOLERANCE = 90 * DEGREE

export interface CheckOptions {
  /** Judge the map as this revision instead of its own: 4 for OpenDRIVE 1.4. */
  revision?: number
  /** The names of rules that are switched off. */
  ignore?: string[]
  tolerances?: Partial<Tolerances>
  /** The readers that the map is meant for. */
  targets?: readonly TargetName[]
  /** Of the map's file, since some targets cannot read every kind. */
  storage?: Storage
}

export function tolerancesOf(options: CheckOptions): Readonly<Tolerances> {
  return options.tolerances ? { ...DEFAULT_TOLERANCES, ...options.tolerances } : DEFAULT_TOLERANCES
}
