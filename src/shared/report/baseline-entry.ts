import type { Severity } from '../finding'

/** What a baseline keeps of a finding in JSON. Lines and columns play no part in it. */
export interface BaselineEntry extends Record<'x' | 'y' | 'z' | 'measure', number | null> {
  rule: string
  severity: Severity
  message: string
  roads: string[]
  junction: string | null
}

/** The findings that a team has accepted in one map. A bare list of findings names no path. */
export interface BaselineFile {
  path?: string
  entries: BaselineEntry[]
}
