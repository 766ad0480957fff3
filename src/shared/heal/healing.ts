// What healing a map gives. All of it but `doc` is plain data, for the window's plan and for reports.
import type { MapDocument } from '../document/document'
import type { ActionCall, Finding, Point } from '../finding'
import type { CheckOptions } from '../rules/rule'

/** Metres. */
export const DEFAULT_WITHIN = 0.5

export interface HealOptions {
  /** Metres that any point of a road outside junctions may move, over all repairs together. */
  within?: number
  check?: CheckOptions
  /** The ids of repairs that the user does not want. Those that depend on one are left out too. */
  without?: ReadonlySet<string>
  /** Leaves a finding as it is, such as one that was dismissed. */
  skip?(finding: Finding): boolean
  /** From 0 to 1. */
  progress?(share: number): void
  signal?: AbortSignal
}

/** Where repairs belong together: a junction with its roads, a road outside junctions, or the file as a whole. */
export type Site = { element: 'junction' | 'road'; id: string } | { element: 'file' }

/** How far the furthest point of a road moves, lane edges and heights included. */
export interface Move {
  road: string
  metres: number
  /** It lies in a junction, so `within` does not bind it. */
  connecting: boolean
}

/** One cause, and what is done about it. */
export interface Repair {
  /** The same in every run on one map, whatever `within` and `without` are. */
  id: string
  site: Site
  /** What is done, such as "Refit connecting road 12". */
  title: string
  /** The evidence, in a sentence. */
  reason: string
  /** The file allows no other reading, so `fix` does this too. */
  safe: boolean
  /** The names of the rules whose findings it mends. */
  rules: string[]
  /** The roads that it changes or is about. */
  roads: string[]
  /** Where it is in the world. Empty where it has no place. */
  points: Point[]
  /** Empty where nothing moves. */
  moves: Move[]
  actions: ActionCall[]
}

/** An error that remains, and why. */
export interface Leftover {
  finding: Finding
  site: Site
  /** The distance that is needed, the choice that only the user can make, or that the repair was not wanted. */
  reason: string
  /** The `within` that would mend it, where one would. */
  needs?: number
}

export interface Healing {
  doc: MapDocument
  /** Their actions, applied to the first document in this order, give `doc`. */
  repairs: Repair[]
  left: Leftover[]
  /** What was found at first, and in `doc`. */
  initial: readonly Finding[]
  findings: readonly Finding[]
}
