import type { Fix, Measure, Point, Severity } from '../../finding'
import type { XmlNode } from '../../xml/node'
import type { RuleInfo } from '../rule'
import type { Subject, Trait } from './subject'

/** What a rule says of one fault. `checkBlock` makes a finding of it. */
export interface Problem {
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
  check(subject: Subject, report: Report): void
}
