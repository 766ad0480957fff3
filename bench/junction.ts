// The action behind one step of dragging a junction's arm, which refits every connecting road that meets it.
import { applyActions } from '../src/shared/actions/apply'
import { buildTemplate } from '../src/shared/actions/templates/build'
import { median, ms, type Row } from './support/measure'

const STEPS = 40

export default function run(): Row[] {
  const doc = buildTemplate('crossroads', { lanes: 2 })
  const times = Array.from({ length: STEPS }, (_, step) => {
    const start = performance.now()
    applyActions(doc, [{ action: 'move-road-end', road: '1', end: 'end', x: -16, y: 1 + step / 25, follow: true }])
    return performance.now() - start
  })
  return [
    {
      measure: 'Drag step of an arm of a crossroads, 2 + 2 lanes',
      value: ms(median(times)),
      baseline: 'at most 30 ms',
    },
  ]
}
