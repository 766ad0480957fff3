// What the builder is given: centre lines with lanes, in the map's x and y.
import type { Vertex } from '../../geometry/polygon'
import type { CrossSection } from '../../actions/records/cross-section'

/** Along a way's nodes, or against them. */
export type Direction = 'forward' | 'backward'

/** What tells traffic to stop. Without a direction, it guards the nearest junction. */
export interface Control {
  kind: 'lights' | 'crossing-lights' | 'stop' | 'give-way'
  direction?: Direction
  /** On a junction's own node: whether the major road stops too. */
  allWay?: boolean
}

/** Ways meet where they share the same object. */
export interface StreetNode extends Vertex {
  z?: number
  control?: Control
  crosswalk?: boolean
}

/** The turns that each lane is marked for, from its driver's left to right. Radians, positive to the left. */
export type Arrows = number[][]

export interface Way {
  nodes: StreetNode[]
  /** As seen along its nodes. The driving lanes are centred on the line. */
  section: CrossSection
  /** In the source. The pieces of one way have the same. */
  id?: string
  name?: string
  /** Metres that its road may lie from it, and from the heights of its nodes. */
  tolerance?: number
  heightTolerance?: number
  /** Metres per second that its tapers and slopes are made for. */
  designSpeed?: number
  /** Higher is more important. */
  rank?: number
  /** Of two that cross, the higher passes over. */
  layer?: number
  /** Whether it leaves the ground for its layer, as a bridge or a tunnel does. */
  structure?: boolean
  role?: 'roundabout' | 'link'
  arrows?: Partial<Record<Direction, Arrows>>
}

/** For a message. */
export const titleOf = ({ name, id }: Way): string => name ?? (id === undefined ? 'a street' : `way ${id}`)

/** A sequence of ways that must not be driven or, with `only`, the one way on from the first. */
export interface Restriction {
  only: boolean
  /** Their ids. */
  ways: string[]
  /** Where the first is left. */
  node: StreetNode
}

export interface Building {
  id: string
  name?: string
  outline: Vertex[]
  height: number
}

export interface StreetGraph {
  ways: Way[]
  restrictions?: Restriction[]
  buildings?: Building[]
  /** The `code` of the `<userData>` that holds a way's id. */
  idCode?: string
}
