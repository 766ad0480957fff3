import type { ActionCall } from '../../shared/finding'
import { parentPath } from '../../shared/xml/path'
import { useEditor } from '../store/editor'
import { performOrSay } from '../store/edits'
import { indexAmongKind, subjectOf, type Subject } from '../store/subject'

/** Elements whose going has consequences, by their names from the top level down. Any other is simply removed. */
const DELETIONS: Record<string, (subject: Subject) => ActionCall> = {
  'road/planView/geometry': (subject) => ({
    action: 'delete-geometry',
    road: subject.block.id,
    index: indexAmongKind(subject, 2),
  }),
}

export function deleteSelection(): void {
  const { doc, selection } = useEditor.getState()
  const subjects = selection.flatMap((place) => subjectOf(doc, place) ?? [])
  const holds = (outer: Subject, inner: Subject): boolean =>
    outer.node !== inner.node && inner.trail.includes(outer.node)
  // Later elements go first, so that the paths of the earlier ones still hold.
  const doomed = subjects
    .filter((subject) => !subjects.some((other) => holds(other, subject)))
    .sort((a, b) => b.node.start - a.node.start)
  const calls = doomed.map(
    (subject) => DELETIONS[subject.names]?.(subject) ?? { action: 'remove-element', ...subject.target },
  )
  const last = doomed.at(-1)?.place
  performOrSay('Delete', calls, { select: () => (last?.path ? [{ key: last.key, path: parentPath(last.path) }] : []) })
}
