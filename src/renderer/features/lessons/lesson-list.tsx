import { CircleCheck, FolderOpen } from 'lucide-react'
import type { JSX } from 'react'
import { COURSE } from './course'
import { openBuiltIn, pickLessonFile } from './open'
import { useProgress } from './progress'

export function Lessons(): JSX.Element {
  const finished = useProgress((state) => state.finished)
  return (
    <section>
      <h2>Lessons</h2>
      <div className="lesson-list">
        {COURSE.map((entry, i) => (
          <button key={entry.name} type="button" className="line-button" onClick={() => void openBuiltIn(entry)}>
            <span className="muted">
              {finished.includes(entry.name) ? <CircleCheck role="img" aria-label="Finished" /> : i + 1}
            </span>
            {entry.title}
          </button>
        ))}
      </div>
      <button type="button" className="button quiet muted" onClick={() => void pickLessonFile()}>
        <FolderOpen /> Open a lesson file…
      </button>
    </section>
  )
}
