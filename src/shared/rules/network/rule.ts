import type { Finding } from '../../finding'
import { Network, type Entry, type LinkedRoad, type Listing, type Tip } from '../../network/network'
import type { Part } from '../../network/partition'
import type { JunctionSummary } from '../../network/summary'
import type { RuleInfo, Tolerances } from '../rule'
import type { Seam } from './seam'

/** The map, and the terms on which it is judged. */
export class Scene extends Network {
  constructor(
    readonly revision: number,
    readonly tolerances: Readonly<Tolerances>,
  ) {
    super()
  }
}

/** What is left out is the rule's own, or empty. */
export type Report = Pick<Finding, 'message' | 'place' | 'roads'> &
  Partial<Pick<Finding, 'asam' | 'severity' | 'related' | 'points' | 'fixes'>> & { junction?: string }

type Judge<Subject> = (subject: Subject, scene: Scene) => Report | Report[] | undefined

/** A finding about the whole map. It is worded anew each time, since its roads may have moved. */
export type Verdict = (scene: Scene) => Report

/** A rule judges the kinds of subject that it has a method for, and may learn of others only through the scene. */
export interface NetworkRule extends RuleInfo {
  block?: Judge<Entry>
  road?: Judge<LinkedRoad>
  tip?: Judge<Tip>
  seam?: Judge<Seam>
  junction?: Judge<JunctionSummary>
  connection?: Judge<Listing>
  /** Runs again only when the topology has changed, or which roads carry traffic. */
  map?(parts: readonly Part[], scene: Scene): Verdict[]
}
