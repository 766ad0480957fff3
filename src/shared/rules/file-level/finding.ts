import type { Finding, Place } from '../../finding'
import type { RuleInfo } from '../rule'

/** A finding that names no road and has no position in the world, unless `rest` says otherwise. */
export function fileFinding(rule: RuleInfo, message: string, place: Place, rest: Partial<Finding> = {}): Finding {
  const { name, asam, severity } = rule
  return { rule: name, asam, severity, message, place, points: [], roads: [], junction: null, fixes: [], ...rest }
}
