import type { Fix, Measure, Point, Severity } from '../../finding'
import type { XmlNode } from '../../xml/node'
import type { RuleInfo } from '../rule'
import type { ForTargets } from '../targets/foretell'
import type { Subject, Trait } from './subject'

/** What a rule says of one fault. `checkBlock` makes a finding of it. */
export interface Problem extends ForTargets {
  message: string
  node: XmlNode
  attribute?: string
  /** The rule's own, where absent. */
  severity?: Severity
  asam?: string[]
  related?: XmlNode
  /** Where absent, the position that the element's own s gives. */
  points?: Point[]
  measure?: Measure
  fixes?: Fix[]
}

export type Report = (problem: Problem) => void

/** A rule that needs one top-level element and nothing else. */
export interface BlockRule extends RuleInfo {
  /** It is passed over for an element that lacks this trait. */
  needs?: Trait
  /** `minds` says whether a chosen target would hear of a variant, which spares the work of finding the others. */
  check(subject: Subject, report: Report, minds: (variant: string) => boolean): void
}
