import { ArrowRight, List, RotateCcw, X } from 'lucide-react'
import { useState, type JSX, type ReactNode } from 'react'
import { useStore } from 'zustand'
import { useEditor, useWorkbench } from '../../controls/hooks'
import { IconButton } from '../../ui/icon-button'
import { chooseLesson } from './commands'
import { COURSE } from './course'
import { openBuiltIn } from './open'
import { Prose } from './prose'
import { lessonOf, restartLesson, type Taking } from './taking'
import { TaskItem } from './task-item'
import './lessons.css'

/** `cards` stand below the tasks, where they cannot cover what the lesson points at. */
export default function LessonPanel({ cards }: { cards: ReactNode }): JSX.Element | undefined {
  const editor = useEditor()
  const taking = useStore(lessonOf(editor), (state) => state.taking)
  return taking && <Panel key={editor.id} taking={taking} cards={cards} />
}

function Panel({ taking, cards }: { taking: Taking; cards: ReactNode }): JSX.Element {
  const editor = useEditor()
  const workbench = useWorkbench()
  const { title, text, tasks } = taking.lesson
  const verdicts = useStore(lessonOf(editor), (state) => state.verdicts)
  const due = verdicts ? verdicts.findIndex(Boolean) : 0
  // The learner's choice of task lasts until another one is due. The last stays open, for its closing words.
  const [chosen, choose] = useState<{ index: number; due: number }>()
  const open = chosen?.due === due ? chosen.index : due < 0 ? tasks.length - 1 : due
  const place = COURSE.findIndex(({ name }) => name === taking.name)
  const next = place < 0 ? undefined : COURSE[place + 1]
  const done = verdicts?.filter((lack) => !lack).length ?? 0
  return (
    <section className="pane lesson" aria-label="Lesson">
      <div className="lesson-head">
        <span className="pane-title clip">{place < 0 ? 'Lesson' : `Lesson ${place + 1} of ${COURSE.length}`}</span>
        <IconButton icon={List} label="All lessons" onClick={() => chooseLesson(workbench)} />
        <IconButton icon={RotateCcw} label="Start this lesson again" onClick={() => restartLesson(editor, taking)} />
        <IconButton icon={X} label="Close the lesson" onClick={taking.close} />
      </div>
      <div className="lesson-body">
        <h2>{title}</h2>
        <Prose text={text} />
        <ol className="tasks">
          {tasks.map((_, index) => (
            <TaskItem
              key={index}
              taking={taking}
              index={index}
              open={index === open}
              onToggle={() => choose({ index: index === open ? -1 : index, due })}
            />
          ))}
        </ol>
      </div>
      <div className="lesson-cards">{cards}</div>
      <div className="lesson-foot">
        <span role="status" className="clip">
          {due < 0 ? 'All tasks done' : `${done} of ${tasks.length} tasks done`}
        </span>
        {next && (
          <button
            type="button"
            className={due < 0 ? 'button primary' : 'button quiet'}
            title={next.title}
            onClick={() => void openBuiltIn(workbench, next)}
          >
            Next lesson <ArrowRight />
          </button>
        )}
      </div>
    </section>
  )
}
