import { Square, SquareCheck, SquareMinus } from 'lucide-react'
import { useEffect, useMemo, useState, type ComponentProps, type JSX } from 'react'
import type { Repair } from '../../../shared/heal/healing'
import { useEditor } from '../../controls/hooks'
import { SeverityIcon } from '../../ui/severity-icon'
import { VirtualList } from '../../ui/virtual-list'
import { viewOf } from '../../viewport/view'
import { repairFigures } from './figures'
import { planOf, type PlanState } from './plan'
import { movesOf, reasonOf, rowsOf, type PlanRow } from './rows'

const AROUND_REPAIR = 24

interface Props {
  made: NonNullable<PlanState['made']>
  declined: PlanState['declined']
}

/** Choosing a row frames its place, and draws what it changes. Space ticks or unticks it. */
export function PlanList({ made: { before, healing }, declined }: Props): JSX.Element {
  const editor = useEditor()
  const rows = useMemo(() => rowsOf(healing, declined), [healing, declined])
  const [chosen, setChosen] = useState<string>()
  const active = rows.findIndex(({ id }) => id === chosen)
  const current = rows[active]
  useEffect(() => {
    const repairs = current && 'repairs' in current ? current.repairs : []
    viewOf(editor).showFigures('heal', repairFigures(repairs, before, healing.doc))
    return () => viewOf(editor).showFigures('heal', [])
  }, [editor, current, before, healing])

  const choose = (row: PlanRow): void => {
    setChosen(row.id)
    const points =
      'repairs' in row
        ? row.repairs.flatMap((each) => each.points)
        : 'leftover' in row
          ? row.leftover.finding.points
          : []
    viewOf(editor).frame(points, AROUND_REPAIR)
  }
  const tickedIn = (repairs: Repair[]): number => repairs.filter(({ id }) => !declined.has(id)).length
  const toggle = (row: PlanRow | undefined): void => {
    if (row && 'repairs' in row) planOf(editor).tick(row.repairs, tickedIn(row.repairs) < row.repairs.length)
  }

  const render = (index: number): ComponentProps<'div'> => {
    const row = rows[index]!
    const heading = row.kind === 'site' || row.kind === 'left'
    const common = {
      className: heading ? 'group' : 'planned',
      'aria-level': heading ? 1 : 2,
      onClick: () => choose(row),
    }
    if (row.kind === 'left')
      return {
        ...common,
        children: (
          <>
            Left for you <span className="count">{row.count.toLocaleString('en')}</span>
          </>
        ),
      }
    if (row.kind === 'leftover') {
      const children = (
        <>
          <SeverityIcon severity="error" />
          <span className="clip">{reasonOf(row)}</span>
        </>
      )
      return { ...common, children }
    }
    const ticked = tickedIn(row.repairs)
    const checked = ticked === row.repairs.length || (ticked ? 'mixed' : false)
    const Box = checked === 'mixed' ? SquareMinus : checked ? SquareCheck : Square
    const { title } = row.kind === 'site' ? row : row.repairs[0]
    const children = (
      <>
        <Box className="tick" onClick={() => toggle(row)} />
        <span className="clip">
          {title} <span className="muted">{reasonOf(row)}</span>
        </span>
        <span className="moves">
          {row.kind === 'repair' && (movesOf(row.repairs) || <span className="muted">moves nothing</span>)}
        </span>
      </>
    )
    return { ...common, 'aria-checked': checked, children }
  }

  // A row has room for only the start of it.
  const reason = current && reasonOf(current)
  const onKey = ({ key }: { key: string }): boolean => key === ' ' && (toggle(current), true)
  return (
    <>
      <VirtualList
        label="Repairs"
        role="tree"
        count={rows.length}
        rowHeight={23}
        active={active}
        onActive={(index) => choose(rows[index]!)}
        onKey={onKey}
        row={render}
      />
      {reason && (
        <p className="heal-reason" role="note">
          {reason}
        </p>
      )}
    </>
  )
}
