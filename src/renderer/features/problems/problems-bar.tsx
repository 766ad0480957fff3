import { SlidersHorizontal, WandSparkles } from 'lucide-react'
import type { JSX } from 'react'
import { useCheckSettings } from '../../editor/check-settings'
import { restoreDismissed, SEVERITIES, useProblems, useProblemSettings } from '../../editor/problems'
import { useUnhurried } from '../../controls/hooks'
import { counted } from '../../ui/format'
import { IconButton } from '../../ui/icon-button'
import { showCheckSettings } from './check-settings'
import { fixAllSafe, useFixingAll } from './fix-all'
import { SeverityIcon } from '../../ui/severity-icon'

const PLURALS = { error: 'errors', warning: 'warnings', info: 'notes' }

export function ProblemsBar(): JSX.Element {
  const { counts, dismissedCount, safeCount } = useUnhurried(useProblems, (state) => state)
  const filter = useProblems((state) => state.filter)
  const fixing = useFixingAll()
  const { shown, groupBy } = useProblemSettings()
  const { ignore, tolerances, revision } = useCheckSettings()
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
          onClick={() => useProblemSettings.setState({ shown: { ...shown, [severity]: !shown[severity] } })}
        >
          <SeverityIcon severity={severity} muted={!shown[severity]} /> {counts[severity].toLocaleString('en')}
        </button>
      ))}
      <input
        className="input filter"
        aria-label="Filter problems"
        placeholder="Filter"
        value={filter}
        onChange={(event) => useProblems.setState({ filter: event.target.value })}
      />
      <select
        className="input"
        aria-label="Group problems"
        value={groupBy}
        onChange={(event) => useProblemSettings.setState({ groupBy: event.target.value as typeof groupBy })}
      >
        <option value="rule">By rule</option>
        <option value="road">By road</option>
      </select>
      {dismissedCount > 0 && (
        <button
          type="button"
          className="button quiet"
          title="Show the dismissed problems again"
          onClick={restoreDismissed}
        >
          {dismissedCount} dismissed
        </button>
      )}
      {departures.length > 0 && (
        <button type="button" className="button quiet" onClick={showCheckSettings}>
          {departures.join(', ')}
        </button>
      )}
      {safeCount > 0 && (
        <button
          type="button"
          className="button primary"
          title="Fix all safe problems: those where the file allows no other reading"
          disabled={fixing}
          onClick={fixAllSafe}
        >
          <WandSparkles /> {fixing ? 'Fixing…' : `Fix all safe (${safeCount.toLocaleString('en')})`}
        </button>
      )}
      <IconButton icon={SlidersHorizontal} label="Rules and tolerances" onClick={showCheckSettings} />
    </div>
  )
}
