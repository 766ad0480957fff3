// The lesson that is being taken. It lasts until it is closed or another map is opened.
import { create } from 'zustand'
import { sameText } from '../../../shared/document/difference'
import { parseDocument } from '../../../shared/document/document'
import { UTF_8 } from '../../../shared/document/encoding'
import { adoptText } from '../../../shared/document/splice'
import { Judge, type Verdicts } from '../../../shared/lessons/judge'
import type { Lesson } from '../../../shared/lessons/lesson'
import { pool, useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { commitGesture, replaceDocument, startFrom } from '../../editor/edits'
import { mayDiscard, show } from '../../editor/workbench'
import { useLayout } from '../../controls/layout'
import { notify } from '../../ui/notices'
import { dropCopiesOf } from '../../editor/recovery'
import { refreshSettings } from '../../host/settings'
import { useTool } from '../../viewport/active'
import { useView } from '../../viewport/settings'
import { keptWork, markFinished, type KeptWork } from './progress'
import { noteLesson, type LessonSource } from './reload'

export interface Taking {
  name: string
  lesson: Lesson
  judge: Judge
  work: KeptWork
  /** The editor's count of opened maps, for the lesson's map. */
  opened: number
  giveBack: (() => void)[]
}

interface LessonState {
  taking?: Taking
  /** Of the last document that was well-formed. */
  verdicts?: Verdicts
  halfTyped?: boolean
}

export const useLesson = create<LessonState>(() => ({}))

/** Set while one lesson gives way to the next, so that the window is not laid out anew in between. */
let switching = false

export async function startLesson(origin: LessonSource, lesson: Lesson): Promise<void> {
  const { name, fileName } = origin
  // Another window may have got further in either lesson.
  await refreshSettings()
  if (!isKept(name, lesson) && !(await mayDiscard())) return
  switching = true
  try {
    await show({ name: fileName, map: { doc: lesson.map, encoding: UTF_8 } })
  } finally {
    switching = false
  }
  giveSettingsBack()
  const { tab, ...view } = lesson.view
  const giveBack = [
    useView.borrow({ ...view, split: false, layersOff: [], markers: true }),
    useLayout.borrow({ tab, shown: { side: false, xml: true, bottom: true } }),
  ]
  const [judge, work] = [new Judge(lesson.tasks, pool), keptWork(name, lesson)]
  useTool.setState(useTool.getInitialState())
  useLesson.setState({ taking: { name, lesson, judge, work, giveBack, opened: useEditor.getState().opened } }, true)
  noteLesson(origin)
  if (work.text !== undefined) {
    startFrom(adoptText(lesson.map, parseDocument(work.text)))
    void dropCopiesOf(fileName, useEditor.getState().doc)
  }
  void review()
}

/** Whether the open map is a lesson's, and will come back with it. One saved to a file is the user's own. */
function isKept(nextName: string, next: Lesson): boolean {
  commitGesture()
  const { taking } = useLesson.getState()
  const { doc, file } = useEditor.getState()
  if (!taking || file?.ref) return false
  const superseded = taking.name === nextName && !sameText(taking.lesson.map, next.map)
  return !superseded && taking.work.keep(doc)
}

/** The map stays open. */
export function closeLesson(): void {
  giveSettingsBack()
  noteLesson(undefined)
  useLesson.setState({}, true)
}

function giveSettingsBack(): void {
  for (const giveBack of useLesson.getState().taking?.giveBack.splice(0) ?? []) giveBack()
}

export function restartLesson({ lesson }: Taking): void {
  replaceDocument('Start the lesson again', adoptText(useEditor.getState().doc, lesson.map))
}

export async function applySolution({ judge }: Taking, index: number): Promise<void> {
  commitGesture()
  const before = useEditor.getState().doc
  const { doc, own } = await judge.solve(before, index)
  if (useEditor.getState().doc !== before) return
  replaceDocument('Apply the solution', doc)
  if (!own) notify("The solution did not fit your map, so this is the lesson's own. Undo brings yours back.")
}

let reviewing = false

/** Judges the newest document, and skips those that came and went meanwhile. */
async function review(): Promise<void> {
  const [{ taking }, { doc, opened }] = [useLesson.getState(), useEditor.getState()]
  if (taking?.opened !== opened || reviewing) return
  reviewing = true
  taking.work.keep(doc)
  const verdicts = await taking.judge.verdicts(doc).finally(() => (reviewing = false))
  if (useLesson.getState().taking !== taking) return review()
  useLesson.setState({ halfTyped: !verdicts, ...(verdicts && { verdicts }) })
  if (verdicts?.every((lack) => !lack)) markFinished(taking.name)
  if (useEditor.getState().doc !== doc) return review()
}

useAnalysis.subscribe(({ settled }, before) => settled && settled !== before.settled && void review())
useEditor.subscribe(({ opened }) => {
  const { taking } = useLesson.getState()
  if (taking && taking.opened !== opened && !switching) closeLesson()
})
