import type { MapDocument } from '../document/document'
import type { TargetName } from '../rules/targets/list'
import type { Condition } from './conditions/condition'

/** Its texts are Markdown. */
export interface Lesson {
  title: string
  text: string
  view: LessonView
  /** The simulators that the map is checked for, by its tasks and in the window. */
  targets: TargetName[]
  map: MapDocument
  tasks: Task[]
}

/** What the window shows while the lesson is open. */
interface LessonView {
  top: boolean
  overlays: string[]
  colours: string
  tab: string
}

export interface Task {
  title: string
  text: string
  hint: string
  conditions: Condition[]
  solution: {
    text: string
    /** As the lesson spells them. */
    actions: unknown[]
    /** The lesson's map with the earlier solutions applied, and with this one too. */
    before: MapDocument
    after: MapDocument
  }
}
