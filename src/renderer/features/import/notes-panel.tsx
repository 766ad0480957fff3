import { useEffect, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import type { Point } from '../../../shared/finding'
import { useEditor } from '../../controls/hooks'
import { SeverityIcon } from '../../ui/severity-icon'
import { VirtualList } from '../../ui/virtual-list'
import { viewOf } from '../../viewport/view'
import { importNotesOf } from './notes'
import './import.css'

/** Metres that are shown about a note. */
const AROUND_NOTE = 80

/** Choosing a note frames its place, and marks it. */
export function ImportNotesPanel(): JSX.Element {
  const editor = useEditor()
  const view = viewOf(editor)
  const { notes } = useStore(importNotesOf(editor))
  const [active, setActive] = useState(-1)
  useEffect(() => () => view.showFigures('import', []), [view])
  const choose = (index: number): void => {
    setActive(index)
    const { at } = notes[index]!
    const points: Point[] = at ? [[at.x, at.y, at.z ?? view.ground]] : []
    view.frame(points, AROUND_NOTE)
    view.showFigures(
      'import',
      points.map((point) => ({ kind: 'dot', point, ink: 'warning', radius: 6 })),
    )
  }
  return (
    <VirtualList
      label="Notes of the import"
      role="listbox"
      count={notes.length}
      rowHeight={23}
      active={active}
      onActive={choose}
      row={(index) => ({
        className: 'import-note',
        title: notes[index]!.message,
        onClick: () => choose(index),
        children: (
          <>
            <SeverityIcon severity={notes[index]!.at ? 'warning' : 'info'} />
            <span className="clip">{notes[index]!.message}</span>
          </>
        ),
      })}
    />
  )
}
