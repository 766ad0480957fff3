import { useState, type JSX } from 'react'
import type { MapDocument } from '../../../shared/document/document'
import { placeAt } from '../../../shared/document/place'
import { DiffText, type DiffRow } from '../../controls/diff-rows'
import { useEditor } from '../../controls/hooks'
import { VirtualList } from '../../ui/virtual-list'

/** Changed lines. Choosing one selects its element in `doc`. */
export function TextList({ rows, doc }: { rows: DiffRow[]; doc: MapDocument }): JSX.Element {
  const editor = useEditor()
  const [active, setActive] = useState(-1)
  const activate = (index: number): void => {
    setActive(index)
    const place = placeAt(doc, { line: rows[index]!.line, column: 1 })
    if (place) editor.select([place], 'list')
  }
  return (
    <VirtualList
      label="Changes"
      role="listbox"
      count={rows.length}
      rowHeight={19}
      active={Math.min(active, rows.length - 1)}
      onActive={activate}
      row={(index) => ({
        className: `diff ${rows[index]!.kind}`,
        onClick: () => activate(index),
        children: <DiffText row={rows[index]!} />,
      })}
    />
  )
}
