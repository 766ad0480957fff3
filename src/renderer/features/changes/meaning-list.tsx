import { Minus, Move, Pencil, Plus } from 'lucide-react'
import { useEffect, useState, type JSX } from 'react'
import type { Change } from '../../../shared/diff/change'
import type { Point } from '../../../shared/finding'
import { mix } from '../../../shared/geometry/vector'
import { capitalised, clipped } from '../../../shared/rules/words'
import { useEditor } from '../../controls/hooks'
import { VirtualList } from '../../ui/virtual-list'
import type { Figure } from '../../viewport/figures'
import { viewOf } from '../../viewport/view'
import '../../controls/diff.css'

const ICONS = { added: Plus, removed: Minus, moved: Move, changed: Pencil }
/** Metres between a change and the line around it. */
const MARGIN = 1

/** Choosing a change frames it, and selects its element if the map still has that. */
export function MeaningList({ changes }: { changes: Change[] }): JSX.Element {
  const editor = useEditor()
  const [chosen, setChosen] = useState<Change>()
  // After an edit the list is new, and the choice stays only if that change is still in it.
  const own = chosen ? changes.indexOf(chosen) : -1
  const active = own < 0 && chosen ? changes.findIndex(({ message }) => message === chosen.message) : own
  const current = changes[active]
  useEffect(() => {
    viewOf(editor).showFigures('changes', current ? figuresOf(current) : [])
    return () => viewOf(editor).showFigures('changes', [])
  }, [editor, current])

  const activate = (index: number): void => {
    const change = changes[index]!
    setChosen(change)
    editor.select(change.place ? [change.place] : [], 'list')
    if (change.box) viewOf(editor).frame(cornersOf(change.box))
    else if (change.element === 'header') viewOf(editor).frameAll()
  }
  return (
    <VirtualList
      label="Changes of meaning"
      role="listbox"
      count={changes.length}
      rowHeight={22}
      active={active}
      onActive={activate}
      row={(index) => {
        const { kind, message } = changes[index]!
        const Icon = ICONS[kind]
        return {
          className: `change ${kind}`,
          title: message,
          onClick: () => activate(index),
          children: (
            <>
              <Icon aria-hidden />
              <span className="clip">{message}</span>
            </>
          ),
        }
      }}
    />
  )
}

function cornersOf([min, max]: [Point, Point]): Point[] {
  const [west, south, east, north] = [min[0] - MARGIN, min[1] - MARGIN, max[0] + MARGIN, max[1] + MARGIN]
  const z = (min[2] + max[2]) / 2
  return [
    [west, south, z],
    [east, south, z],
    [east, north, z],
    [west, north, z],
  ]
}

/** What has been removed cannot be selected, so its place is marked. */
function figuresOf({ kind, element, id, box }: Change): Figure[] {
  if (!box) return []
  const corners = cornersOf(box)
  const text = capitalised(`${element}${element === 'link' || element === 'movement' ? '' : ` ${clipped(id)}`} ${kind}`)
  return [
    { kind: 'line', points: [...corners, corners[0]!], ink: 'related', dashed: true },
    { kind: 'label', point: mix(...box), text, ink: 'related', raise: 28 },
  ]
}
