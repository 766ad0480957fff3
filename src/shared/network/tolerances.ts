/** The standard sets none, so these are ours. Metres and radians. */
export interface Tolerances {
  /** How far two ends may miss each other in plan. */
  gap: number
  /** How far their headings may differ. */
  kink: number
  /** How far they may miss each other in height. */
  step: number
  /** How far a stated length or s may be from the true one. */
  length: number
  /** Unlinked ends this near, and in line within `touchAngle`, touch. */
  touchDistance: number
  touchAngle: number
}
