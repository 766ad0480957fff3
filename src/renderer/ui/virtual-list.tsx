import { useVirtualizer } from '@tanstack/react-virtual'
import { useEffect, useId, useRef, type ComponentProps, type JSX, type KeyboardEvent } from 'react'
import { clamp } from '../../shared/clamp'

interface Props {
  label: string
  role: 'tree' | 'listbox'
  count: number
  rowHeight: number
  /** The row that the keys act on, which is kept in view; -1 for none. */
  active: number
  onActive(index: number): void
  /** Keys other than those that move up and down. Return true for one that was used. */
  onKey?(event: KeyboardEvent): boolean | void
  /** A row's attributes and content. */
  row(index: number): ComponentProps<'div'>
}

/** A list that renders only the rows in view, and is one stop for the Tab key. */
export function VirtualList({ label, role, count, rowHeight, active, onActive, onKey, row }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null)
  const id = useId()
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 3,
  })
  useEffect(() => {
    if (active >= 0) list.scrollToIndex(active)
  }, [list, active])

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.target !== event.currentTarget) return
    const page = Math.floor(scroller.current!.clientHeight / rowHeight)
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -count, End: count }[event.key]
    if (step !== undefined && count) onActive(clamp(active + step, 0, count - 1))
    if (step !== undefined || onKey?.(event)) event.preventDefault()
  }
  const items = list.getVirtualItems()
  const descendant = items.some(({ index }) => index === active) ? `${id}-${active}` : undefined
  return (
    <div
      ref={scroller}
      className="list"
      role={count ? role : 'group'}
      aria-label={label}
      aria-activedescendant={descendant}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={{ height: list.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const { className = '', style, ...rest } = row(index)
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              role={role === 'tree' ? 'treeitem' : 'option'}
              className={`row ${className}`}
              style={{ ...style, top: start, height: rowHeight }}
              aria-selected={index === active}
              {...rest}
            />
          )
        })}
      </div>
    </div>
  )
}
