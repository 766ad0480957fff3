import type { Severity } from '../../finding'

/** What a reader does with a map that has some trait. */
export interface Outcome {
  severity: Severity
  /** It follows the reader's name and version: "crashes on loading". */
  effect: string
}

/** A program that reads OpenDRIVE. Rules detect the traits of a map, and a target says what comes of each there. */
export interface Target<Name extends string = string> {
  /** People put it in scripts, so it never changes. */
  name: Name
  title: string
  /** The version whose behaviour is described. */
  version: string
  /** By the rule's name, and then by the variant that it reports. `ANY` stands for all others, and for none. */
  outcomes: Record<string, Record<string, Outcome | typeof FINE>>
}

export const ANY = '*'
/** An exception to what `ANY` says. */
export const FINE = undefined

/** It crashes, refuses the map, loses a road or a turn, or drives wrongly. */
export const error = (effect: string): Outcome => ({ severity: 'error', effect })

/** It ignores something, or only complains. */
export const warning = (effect: string): Outcome => ({ severity: 'warning', effect })

/** One outcome for several variants, which are separated by spaces. */
export function each<T>(variants: string, outcome: T): Record<string, T> {
  return Object.fromEntries(variants.split(' ').map((variant) => [variant, outcome]))
}
