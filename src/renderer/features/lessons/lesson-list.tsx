import { CircleCheck, FolderOpen } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useWorkbench } from '../../controls/hooks'
import { Button } from '../../ui/inputs'
import { COURSE } from './course'
import { openBuiltIn, pickLessonFile } from './open'
import { progressSettings } from './progress'

export function LessonList(): JSX.Element {
  const workbench = useWorkbench()
  const finished = useStore(progressSettings, (state) => state.finished)
  return (
    <section>
      <h2>Lessons</h2>
      <div className="lesson-list">
        {COURSE.map((entry, i) => (
          <button
            key={entry.name}
            type="button"
            className="line-button"
            onClick={() => void openBuiltIn(workbench, entry)}
          >
            <span className="muted">
              {finished.includes(entry.name) ? <CircleCheck role="img" aria-label="Finished" /> : i + 1}
            </span>
            {entry.title}
          </button>
        ))}
      </div>
      <Button kind="quiet muted" onClick={() => void pickLessonFile(workbench)}>
        <FolderOpen /> Open a lesson file…
      </Button>
    </section>
  )
}
