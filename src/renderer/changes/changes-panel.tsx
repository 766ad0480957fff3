import { useDeferredValue, useMemo, useState, type JSX } from 'react'
import { hunksBetween } from '../../shared/document/hunks'
import { placeAt } from '../../shared/document/place'
import { runCommand } from '../commands/keys'
import { commandById } from '../commands/list'
import { select, useEditor } from '../store/editor'
import { counted } from '../ui/format'
import { VirtualList } from '../ui/virtual-list'
import { diffRows, DiffText } from './diff-rows'

export function ChangesPanel(): JSX.Element {
  const doc = useDeferredValue(useEditor((state) => state.doc))
  const saved = useEditor((state) => state.saved)
  const rows = useMemo(() => diffRows(hunksBetween(saved, doc)), [saved, doc])
  const [active, setActive] = useState(-1)
  if (!rows.length) return <p className="empty">Nothing has changed since the map was opened or saved.</p>

  const activate = (index: number): void => {
    setActive(index)
    const place = placeAt(doc, { line: rows[index]!.line, column: 1 })
    if (place) select([place], 'list')
  }
  const count = (kind: string): number => rows.filter((row) => row.kind === kind).length
  return (
    <>
      <div className="bar">
        <span className="muted clip">
          Against the saved file: {counted(count('added'), 'line')} added, {count('removed').toLocaleString('en')}{' '}
          removed.
        </span>
        <button
          type="button"
          className="button at-end"
          title="To make the same repairs in the next export of this map"
          onClick={() => runCommand(commandById('save-actions'))}
        >
          Save as actions…
        </button>
      </div>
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
    </>
  )
}
