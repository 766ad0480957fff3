import { ChevronDown, ChevronRight, CircleCheck, Ellipsis, Lightbulb } from 'lucide-react'
import { useMemo, useState, type ComponentProps, type JSX, type KeyboardEvent } from 'react'
import { useStore } from 'zustand'
import { markRange } from '../../../shared/document/place'
import type { Finding } from '../../../shared/finding'
import { useEditor, useIdle } from '../../controls/hooks'
import { problemSettings, twinIn } from '../../editor/problems'
import { SeverityIcon } from '../../ui/severity-icon'
import { VirtualList } from '../../ui/virtual-list'
import { ProblemsBar } from './problems-bar'
import { groupFindings, isGroup, rowsOf, type ProblemGroup, type ProblemRow } from './rows'
import './problems.css'

export function ProblemsPanel(): JSX.Element {
  const editor = useEditor()
  const findings = useIdle(editor.problems.state, (state) => state.findings)
  const current = useStore(editor.problems.state, (state) => state.current)
  const settled = useIdle(editor.analysis.state, (state) => state.settled)
  const groupBy = useStore(problemSettings, (state) => state.groupBy)
  const filter = useStore(editor.problems.state, (state) => state.filter)
  const [folded, setFolded] = useState<readonly string[]>([])
  const [onGroup, setOnGroup] = useState<{ title: string; current: Finding | undefined }>()
  const groups = useMemo(() => groupFindings(findings, groupBy, filter), [findings, groupBy, filter])
  const rows = useMemo(() => rowsOf(groups, folded), [groups, folded])
  const groupTitle = onGroup?.current === current ? onGroup?.title : undefined
  const activeRow = groupTitle ? groups.find(({ title }) => title === groupTitle) : twinIn(findings, current)
  const active = activeRow ? rows.indexOf(activeRow) : -1

  const toggle = ({ title }: ProblemGroup): void =>
    setFolded(folded.includes(title) ? folded.filter((each) => each !== title) : [...folded, title])
  const activate = (row: ProblemRow): void => {
    setOnGroup(isGroup(row) ? { title: row.title, current } : undefined)
    if (!isGroup(row)) editor.problems.show(row)
  }
  const onKey = ({ key, currentTarget }: KeyboardEvent): boolean => {
    const row = rows[active]
    if (!row || !['Enter', 'ArrowLeft', 'ArrowRight'].includes(key)) return false
    const { right, top } = (
      currentTarget.querySelector('[aria-selected=true]') ?? currentTarget
    ).getBoundingClientRect()
    if (isGroup(row)) toggle(row)
    else if (key === 'Enter') editor.problems.openFixes(row, right, top)
    return true
  }

  const render = (index: number): ComponentProps<'div'> => {
    const row = rows[index]!
    if (isGroup(row)) {
      const open = !folded.includes(row.title)
      const content = (
        <>
          <span className="twisty">{open ? <ChevronDown /> : <ChevronRight />}</span>
          <span>{row.title}</span>
          <span className="count">{row.findings.length.toLocaleString('en')}</span>
        </>
      )
      return {
        className: 'group',
        'aria-level': 1,
        'aria-expanded': open,
        onClick: () => toggle(row),
        children: content,
      }
    }
    const offer = (event: { clientX: number; clientY: number; preventDefault(): void }): void => {
      event.preventDefault()
      editor.problems.openFixes(row, event.clientX, event.clientY)
    }
    const content = (
      <>
        <SeverityIcon severity={row.severity} />
        <span className="clip">{row.message}</span>
        <span
          className={row.fixes.length ? 'offer fixable' : 'offer'}
          title={row.fixes.length ? 'Show fixes' : 'More'}
          onClick={offer}
        >
          {row.fixes.length ? <Lightbulb /> : <Ellipsis />}
          {row.fixes.length > 0 && 'Fix'}
        </span>
        <span className="muted line">{settled && markRange(settled, row.place)?.start.line}</span>
      </>
    )
    return {
      className: 'finding',
      title: row.message,
      'aria-level': 2,
      onClick: () => activate(row),
      onContextMenu: offer,
      children: content,
    }
  }

  return (
    <>
      <ProblemsBar />
      {rows.length ? (
        <VirtualList
          label="Problems"
          role="tree"
          count={rows.length}
          rowHeight={23}
          active={active}
          onActive={(index) => activate(rows[index]!)}
          onKey={onKey}
          row={render}
        />
      ) : (
        settled && <Nothing filtered={findings.length > 0} />
      )}
    </>
  )
}

function Nothing({ filtered }: { filtered: boolean }): JSX.Element {
  const editor = useEditor()
  const { error, warning } = useIdle(editor.problems.state, (state) => state.counts)
  const dismissed = useIdle(editor.problems.state, (state) => state.dismissedCount)
  if (filtered || error + warning) return <p className="empty">The filters hide every problem.</p>
  if (dismissed) return <p className="empty">No errors or warnings, apart from what you dismissed.</p>
  return (
    <p className="empty">
      <CircleCheck /> No errors or warnings.
    </p>
  )
}
