import { ArrowRight, BellOff, EyeOff, Lightbulb } from 'lucide-react'
import { useEffect, useMemo, useRef, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { applyActions } from '../../../shared/actions/apply'
import type { Change } from '../../../shared/diff/change'
import { diff } from '../../../shared/diff/diff'
import { countsOf, furthestOf, gravestFirst } from '../../../shared/diff/summary'
import { hunksBetween } from '../../../shared/document/hunks'
import type { Finding, Fix } from '../../../shared/finding'
import { orReason } from '../../../shared/refusal'
import { clipped, metres } from '../../../shared/rules/words'
import { diffRows, DiffText } from '../../controls/diff-rows'
import { useEditor, useEditorState } from '../../controls/hooks'
import { switchRule } from '../../editor/check-settings'
import { counted } from '../../ui/format'
import { MenuAt, MenuItem, MenuSeparator } from '../../ui/menu'
import { SeverityIcon } from '../../ui/severity-icon'

const [PREVIEW_ROWS, MORE_ROWS] = [14, 200]
const NAMED_MOVES = 3

/** What can be done about a finding. The list, the marker, the light bulb and Ctrl+. all open it. */
export function FixMenu(): JSX.Element | null {
  const editor = useEditor()
  const fixing = useStore(editor.problems.state, (state) => state.fixing)
  if (!fixing) return null
  return (
    <MenuAt
      x={fixing.x}
      y={fixing.y}
      label="Fixes"
      className="fix-menu"
      onClose={() => editor.problems.state.setState({ fixing: undefined })}
    >
      <Offers key={fixing.finding.message} finding={fixing.finding} />
    </MenuAt>
  )
}

function Offers({ finding }: { finding: Finding }): JSX.Element {
  const editor = useEditor()
  const { fixes, related } = finding
  const [previewed, setPreviewed] = useState(fixes[0])
  const best = useRef<HTMLDivElement>(null)
  // Once the menu has taken the focus, so that Enter applies the best fix.
  useEffect(() => editor.scheduler.schedule('input', () => best.current?.focus()), [editor])
  return (
    <>
      <p className="fix-message">
        <span aria-hidden>
          <SeverityIcon severity={finding.severity} />
        </span>
        <span>
          {finding.message} <span className="muted">{finding.rule}</span>
        </span>
      </p>
      {fixes.map((fix, i) => (
        <MenuItem
          key={i}
          ref={i ? undefined : best}
          mark={<Lightbulb />}
          hint={fix.safe ? 'safe' : undefined}
          onFocus={() => setPreviewed(fix)}
          onSelect={() => editor.problems.applyFix(fix)}
        >
          {fix.title}
        </MenuItem>
      ))}
      {previewed && <Preview fix={previewed} />}
      <MenuSeparator />
      {related && (
        <MenuItem mark={<ArrowRight />} onSelect={() => editor.select([related], 'list')}>
          Go to the other side
        </MenuItem>
      )}
      <MenuItem mark={<EyeOff />} onSelect={() => editor.problems.dismiss(finding)}>
        Dismiss this problem
      </MenuItem>
      <MenuItem mark={<BellOff />} onSelect={() => switchRule(finding.rule, false)}>
        Switch this rule off
      </MenuItem>
    </>
  )
}

/** What would go, and how far what would move. */
function effectsOf(changes: Change[]): string[] {
  const removed = changes.filter(({ kind }) => kind === 'removed')
  const moved = gravestFirst(changes.filter((change) => change.metres))
  const named = moved
    .slice(0, NAMED_MOVES)
    .map(({ element, id, metres: far }) => `${element} ${clipped(id)} by up to ${metres(far!)}`)
  const rest = moved.slice(NAMED_MOVES)
  if (rest.length) named.push(`${rest.length} more by up to ${metres(furthestOf(rest))}`)
  return [
    moved.length ? `Moves ${named.join(', ')}.` : 'Moves nothing.',
    ...(removed.length ? [`Removes ${countsOf(removed)}.`] : []),
  ]
}

function Preview({ fix }: { fix: Fix }): JSX.Element {
  const doc = useEditorState((state) => state.doc)
  const outcome = useMemo(
    () =>
      orReason(() => {
        const fixed = applyActions(doc, fix.actions)
        return { rows: diffRows(hunksBetween(doc, fixed, 0)), effects: effectsOf(diff(doc, fixed)) }
      }),
    [doc, fix],
  )
  const [shown, setShown] = useState(PREVIEW_ROWS)
  if (typeof outcome === 'string') return <p className="fix-preview refusal">{outcome}</p>
  const { rows, effects } = outcome
  return (
    <div className="fix-preview" data-testid="fix-preview">
      <div className="fix-effects">
        {effects.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      {rows.slice(0, shown).map((row, i) => (
        <div key={i} className={`diff ${row.kind}`}>
          <DiffText row={row} />
        </div>
      ))}
      {rows.length > shown && (
        <MenuItem
          onSelect={(event) => {
            event.preventDefault()
            // This item may go, and the keys must stay with the menu.
            ;(event.target as Element).closest<HTMLElement>('[role=menu]')!.focus()
            setShown(shown + MORE_ROWS)
          }}
        >
          Show {counted(Math.min(MORE_ROWS, rows.length - shown), 'more line')}
        </MenuItem>
      )}
    </div>
  )
}
