import type { Severity } from '../finding'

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
}
