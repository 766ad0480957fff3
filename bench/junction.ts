import { applyActions } from '../src/shared/actions/apply'
import { describeJunction } from '../src/shared/actions/junction/describe'
import { buildTemplate } from '../src/shared/actions/templates/build'
import { ms, percentile, timings, type Row } from './support/measure'

const RUNS = 40

/** The mean, which other programs on the machine disturb less than they do the clock. */
function cpuTime(work: (run: number) => unknown): number {
  const start = process.cpuUsage()
  for (let run = 0; run < RUNS; run++) work(run)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / 1000 / RUNS
}

export default function junction(): Row[] {
  return [1, 2].flatMap((lanes) => {
    const doc = buildTemplate('crossroads', { lanes })
    const row = (what: string, work: (run: number) => unknown): Row => ({
      measure: `Four arms, ${lanes} + ${lanes} lanes: ${what} (median)`,
      value: `${ms(percentile(timings(RUNS, work), 0.5))}, and ${ms(cpuTime(work))} of CPU time`,
      baseline: 'at most 30 ms',
    })
    return [
      row('rebuilt with a new kerb radius', (run) =>
        applyActions(doc, [{ action: 'rebuild-junction', junction: '100', radius: 8 + run / 20 }]),
      ),
      row('an arm dragged', (run) =>
        applyActions(doc, [{ action: 'move-road-end', road: '1', end: 'end', x: -16, y: 1 + run / 50, follow: true }]),
      ),
      row('its possible movements listed', () => describeJunction(doc, '100')),
    ]
  })
}
