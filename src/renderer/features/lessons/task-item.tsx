import { Circle, CircleCheck } from 'lucide-react'
import { useEffect, useMemo, useRef, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { sameText } from '../../../shared/document/difference'
import { hunksBetween } from '../../../shared/document/hunks'
import type { Task } from '../../../shared/lessons/lesson'
import { diffRows, DiffText } from '../../controls/diff-rows'
import { useEditor, useEditorState } from '../../controls/hooks'
import { Button } from '../../ui/inputs'
import { Prose } from './prose'
import { applySolution, lessonOf, type Taking } from './taking'

const MOST_ROWS = 16
const HALF_TYPED = 'The XML is not well-formed yet. The Problems tab says where.'
const HELPS = ['Hint', 'Solution'] as const

interface Props {
  taking: Taking
  index: number
  open: boolean
  onToggle(): void
}

export function TaskItem({ taking, index, open, onToggle }: Props): JSX.Element {
  const editor = useEditor()
  const task = taking.lesson.tasks[index]!
  const { verdicts, halfTyped } = useStore(lessonOf(editor))
  const done = !!verdicts && !verdicts[index]
  const [help, setHelp] = useState<(typeof HELPS)[number]>()
  const item = useRef<HTMLLIElement>(null)
  // A lesson opens at its first words.
  const begun = useEditorState(({ doc }) => !sameText(taking.lesson.map, doc))
  useEffect(() => {
    if (open && (index || help)) item.current!.scrollIntoView({ block: 'nearest' })
  }, [open, index, help])
  const apply = (): void => {
    // The button is about to go, and the keys must stay in the lesson.
    item.current!.querySelector('button')!.focus()
    void applySolution(editor, taking, index)
  }
  return (
    <li ref={item} className={open ? 'task open' : 'task'}>
      <button type="button" className="task-title" aria-expanded={open} onClick={onToggle}>
        {done ? <CircleCheck className="done" role="img" aria-label="Done" /> : <Circle />}
        {task.title}
      </button>
      {open && (
        <div className="task-body">
          <Prose text={task.text} />
          {begun && !done && (
            <p className="muted">{halfTyped ? HALF_TYPED : verdicts && `Not yet: ${verdicts[index]}`}</p>
          )}
          <div className="task-buttons">
            {HELPS.map((name) => (
              <Button key={name} aria-pressed={help === name} onClick={() => setHelp(help === name ? undefined : name)}>
                {name}
              </Button>
            ))}
            {help === 'Solution' && !done && (
              <Button kind="primary at-end" onClick={apply}>
                Apply it
              </Button>
            )}
          </div>
          {help === 'Hint' && <Prose text={task.hint} />}
          {help === 'Solution' && <Solution {...task.solution} />}
        </div>
      )}
    </li>
  )
}

function Solution({ text, before, after }: Task['solution']): JSX.Element {
  const rows = useMemo(() => diffRows(hunksBetween(before, after, 0)), [before, after])
  return (
    <>
      {text && <Prose text={text} />}
      <div className="task-diff">
        {rows.slice(0, MOST_ROWS).map((row, i) => (
          <div key={i} className={`diff ${row.kind}`}>
            <DiffText row={row} />
          </div>
        ))}
        {rows.length > MOST_ROWS && <div className="diff heading">and {rows.length - MOST_ROWS} more lines</div>}
      </div>
    </>
  )
}
