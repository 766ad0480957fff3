import type { ComponentType } from 'react'
import type { Subject } from '../../../editor/subject'

/** A part of the inspector. A new one is a file here and a line in list.ts. */
export interface Section {
  /** Tested against the subject's names, such as "road/planView/geometry". */
  shows: RegExp
  Component: ComponentType<{ subject: Subject }>
}
