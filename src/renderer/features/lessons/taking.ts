// The lesson that is being taken. It lasts until it is closed or another map is opened.
import { createStore } from 'zustand/vanilla'
import { sameText } from '../../../shared/document/difference'
import { parseDocument } from '../../../shared/document/document'
import { UTF_8 } from '../../../shared/document/encoding'
import { adoptText } from '../../../shared/document/splice'
import { Judge, type Verdicts } from '../../../shared/lessons/judge'
import type { Lesson } from '../../../shared/lessons/lesson'
import { layoutSettings } from '../../controls/layout'
import { checkSettings } from '../../editor/check-settings'
import { editorPart, type Editor } from '../../editor/editor'
import { recoveryOf } from '../../editor/recovery'
import type { Workbench } from '../../editor/workbench'
import { refreshSettings } from '../../host/settings'
import { viewSettings } from '../../viewport/settings'
import { keptWork, markFinished, type KeptWork } from './progress'
import { noteLesson, type LessonSource } from './reload'

export interface Taking {
  name: string
  lesson: Lesson
  judge: Judge
  work: KeptWork
  /** Ends the lesson. The map stays open. */
  close(): void
}

interface LessonState {
  taking?: Taking
  /** Of the last document that was well-formed. */
  verdicts?: Verdicts
  halfTyped?: boolean
}

export const lessonOf = editorPart(() => createStore<LessonState>(() => ({})))

export async function startLesson(workbench: Workbench, origin: LessonSource, lesson: Lesson): Promise<void> {
  const { name, fileName } = origin
  // Another window may have got further in either lesson.
  await refreshSettings()
  if (!(workbench.editor && isKept(workbench.editor, name, lesson)) && !(await workbench.mayDiscard())) return
  await workbench.show({ name: fileName, map: { doc: lesson.map, encoding: UTF_8 } }, (editor) => {
    const { work } = begin(editor, origin, lesson)
    if (work.text === undefined) return
    editor.edits.startFrom(adoptText(lesson.map, parseDocument(work.text)))
    void recoveryOf(workbench).dropCopiesOf(fileName, editor.doc)
  })
}

function begin(editor: Editor, origin: LessonSource, lesson: Lesson): Taking {
  const { name } = origin
  const { targets } = lesson
  const { tab, ...view } = lesson.view
  const endings = [
    viewSettings.borrow({ ...view, split: false, layersOff: [], markers: true }),
    layoutSettings.borrow({ tab, shown: { side: false, xml: true, bottom: true } }),
    checkSettings.borrow(targets.length ? { targets } : {}),
    () => noteLesson(undefined),
    () => lessonOf(editor).setState({}, true),
  ]
  const close = (): void => endings.splice(0).forEach((end) => end())
  const taking = {
    name,
    lesson,
    close,
    judge: new Judge(lesson.tasks, editor.pool, targets),
    work: keptWork(name, lesson),
  }
  const review = reviewer(editor, taking)
  endings.push(editor.analysis.state.subscribe(({ settled }, before) => settled !== before.settled && review()))
  editor.signal.addEventListener('abort', close)
  lessonOf(editor).setState({ taking })
  noteLesson(origin)
  return taking
}

/** Whether the open map is a lesson's, and will come back with it. One saved to a file is the user's own. */
function isKept(editor: Editor, nextName: string, next: Lesson): boolean {
  editor.edits.commitGesture()
  const { taking } = lessonOf(editor).getState()
  const { doc, file } = editor.state.getState()
  if (!taking || file.ref) return false
  const superseded = taking.name === nextName && !sameText(taking.lesson.map, next.map)
  return !superseded && taking.work.keep(doc)
}

export function restartLesson({ doc, edits }: Editor, { lesson }: Taking): void {
  edits.replaceDocument('Start the lesson again', adoptText(doc, lesson.map))
}

export async function applySolution(editor: Editor, { judge }: Taking, index: number): Promise<void> {
  editor.edits.commitGesture()
  const before = editor.doc
  const { doc, own } = await judge.solve(before, index)
  if (editor.doc !== before) return
  editor.edits.replaceDocument('Apply the solution', doc)
  if (!own)
    editor.notices.say("The solution did not fit your map, so this is the lesson's own. Undo brings yours back.")
}

/** Gives a function that judges the newest document, and skips those that came and went meanwhile. */
function reviewer(editor: Editor, taking: Taking): () => Promise<void> {
  let busy = false
  return async function review() {
    if (busy) return
    busy = true
    const { doc } = editor
    taking.work.keep(doc)
    const verdicts = await taking.judge.verdicts(doc).finally(() => (busy = false))
    if (!lessonOf(editor).getState().taking) return
    lessonOf(editor).setState({ halfTyped: !verdicts, ...(verdicts && { verdicts }) })
    if (verdicts?.every((lack) => !lack)) markFinished(taking.name)
    if (editor.doc !== doc) await review()
  }
}
