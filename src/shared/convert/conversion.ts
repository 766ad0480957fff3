// What `convert` is given and what it gives. It is all plain data, so it can cross threads.
import type { Change } from '../diff/change'
import type { MapDocument } from '../document/document'
import type { TargetName } from '../rules/targets/list'
import type { Remark } from './kept/remarks'

/** The minor revisions that a map can be converted to: 4 is OpenDRIVE 1.4. */
export const CONVERTIBLE_REVISIONS: readonly number[] = [4, 5, 6, 7, 8, 9]

export interface ConvertOptions {
  revision?: number
  /** The file is then to be saved as `suitStorage` says. */
  target?: TargetName
  /** From 0 to 1. */
  progress?(share: number): void
  signal?: AbortSignal
}

export interface Conversion {
  /** The same object if nothing changed. */
  doc: MapDocument
  changes: Change[]
  /** What the revision has no equal for, which is now in user data. */
  kept: Remark[]
  /** What an earlier conversion had kept, and is now back in its place. */
  restored: Remark[]
  /** What is still not as the revision or the target needs it. */
  left: Remark[]
}
