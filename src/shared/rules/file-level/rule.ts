import type { MapDocument } from '../../document/document'
import type { Storage } from '../../document/file'
import type { Finding } from '../../finding'
import type { RuleInfo } from '../rule'
import type { ForTargets } from '../targets/foretell'

/** Fields that are left out are taken from the rule, or are empty. */
export type FileLevelProblem = Pick<Finding, 'message' | 'place'> &
  Partial<Pick<Finding, 'asam' | 'severity' | 'fixes'>> &
  ForTargets

/** A rule about what holds the top-level elements together. It runs after every edit, so it parses none of them. */
export interface FileLevelRule extends RuleInfo {
  check(doc: MapDocument, revision: number, storage?: Storage): FileLevelProblem[]
}
