import { SlidersHorizontal, WandSparkles } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import { useEditor, useIdle } from '../../controls/hooks'
import { checkSettings } from '../../editor/check-settings'
import { problemSettings, SEVERITIES } from '../../editor/problems'
import { counted } from '../../ui/format'
import { IconButton } from '../../ui/icon-button'
import { SeverityIcon } from '../../ui/severity-icon'
import { showCheckSettings } from './check-settings'
import { fixAllSafe, fixingAllOf } from './fix-all'

const PLURALS = { error: 'errors', warning: 'warnings', info: 'notes' }

export function ProblemsBar(): JSX.Element {
  const editor = useEditor()
  const { counts, dismissedCount, safeCount } = useIdle(editor.problems.state, (state) => state)
  const filter = useStore(editor.problems.state, (state) => state.filter)
  const fixing = useStore(fixingAllOf(editor))
  const { shown, groupBy } = useStore(problemSettings)
  const { ignore, tolerances, revision } = useStore(checkSettings)
  // Settings outlive a map, so they must not hide its problems unseen.
  const departures = [
    revision && `as 1.${revision}`,
    ignore.length && `${counted(ignore.length, 'rule')} off`,
    Object.keys(tolerances).length && 'own tolerances',
  ].filter(Boolean)
  return (
    <div className="bar problems-bar">
      {SEVERITIES.map((severity) => (
        <button
          key={severity}
          type="button"
          className="button quiet"
          title={`${shown[severity] ? 'Hide' : 'Show'} ${PLURALS[severity]}`}
          aria-pressed={shown[severity]}
          onClick={() => problemSettings.setState({ shown: { ...shown, [severity]: !shown[severity] } })}
        >
          <SeverityIcon severity={severity} muted={!shown[severity]} /> {counts[severity].toLocaleString('en')}
        </button>
      ))}
      <input
        className="input filter"
        aria-label="Filter problems"
        placeholder="Filter"
        value={filter}
        onChange={(event) => editor.problems.state.setState({ filter: event.target.value })}
      />
      <select
        className="input"
        aria-label="Group problems"
        value={groupBy}
        onChange={(event) => problemSettings.setState({ groupBy: event.target.value as typeof groupBy })}
      >
        <option value="rule">By rule</option>
        <option value="road">By road</option>
      </select>
      {dismissedCount > 0 && (
        <button
          type="button"
          className="button quiet"
          title="Show the dismissed problems again"
          onClick={editor.problems.restoreDismissed}
        >
          {dismissedCount} dismissed
        </button>
      )}
      {departures.length > 0 && (
        <button type="button" className="button quiet" onClick={() => showCheckSettings(editor)}>
          {departures.join(', ')}
        </button>
      )}
      {safeCount > 0 && (
        <button
          type="button"
          className="button primary"
          title="Fix all safe problems: those where the file allows no other reading"
          disabled={fixing}
          onClick={() => fixAllSafe(editor)}
        >
          <WandSparkles /> {fixing ? 'Fixing…' : `Fix all safe (${safeCount.toLocaleString('en')})`}
        </button>
      )}
      <IconButton icon={SlidersHorizontal} label="Rules and tolerances" onClick={() => showCheckSettings(editor)} />
    </div>
  )
}
