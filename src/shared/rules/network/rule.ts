import type { Finding } from '../../finding'
import { Network, type Entry, type LinkedConnection, type LinkedRoad, type LinkedRoadEnd } from '../../network/network'
import type { Part } from '../../network/partition'
import type { RoadBoundary } from '../../network/resolve/boundary'
import type { JunctionSummary } from '../../network/summary'
import type { RuleInfo, Tolerances } from '../rule'
import type { ForTargets } from '../targets/foretell'

/** The map, and the terms on which it is judged. */
export class Scene extends Network {
  constructor(
    readonly revision: number,
    tolerances: Readonly<Tolerances>,
  ) {
    super(tolerances)
  }
}

/** Fields that are left out are taken from the rule, or are empty. */
export type Report = Pick<Finding, 'message' | 'place' | 'roads'> &
  Partial<Pick<Finding, 'asam' | 'severity' | 'related' | 'points' | 'measure' | 'fixes'>> & {
    junction?: string
  } & ForTargets

type Judge<Subject> = (subject: Subject, scene: Scene) => Report | Report[] | undefined

/** A finding about the whole map. It is worded anew each time, since its roads may have moved. */
export type Verdict = (scene: Scene) => Report

/** A rule judges the kinds of subject that it has a method for, and may learn of others only through the scene. */
export interface NetworkRule extends RuleInfo {
  block?: Judge<Entry>
  road?: Judge<LinkedRoad>
  roadEnd?: Judge<LinkedRoadEnd>
  boundary?: Judge<RoadBoundary>
  junction?: Judge<JunctionSummary>
  connection?: Judge<LinkedConnection>
  /** Runs again only when the topology has changed, or which roads carry traffic. */
  map?(parts: readonly Part[], scene: Scene): Verdict[]
}
