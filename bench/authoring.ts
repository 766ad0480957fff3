// One frame of a drag: an action with `follow` on a small town, from the same document each time.
import { applyActions } from '../src/shared/actions/apply'
import { town } from '../test/actions/authoring'
import { ms, percentile, timings, type Row } from './support/measure'

const DRAGS: Record<string, (by: number) => object> = {
  'Drag a corner': (by) => ({ action: 'move-road-point', road: '3', index: 0, x: by }),
  'Drag a linked end': (by) => ({ action: 'move-road-end', road: '6', end: 'start', y: by }),
  'Drag a height': (by) => ({ action: 'set-elevation', road: '5', s: 100, z: by }),
  'Drag a lane width': (by) => ({ action: 'set-width-point', road: '5', section: 0, lane: -1, s: 0, width: 3 + by }),
  'Drag an arm of a crossroads': (by) => ({ action: 'move-road', road: '1', dy: by }),
  'Drag a signal': (by) => ({ action: 'move-item', element: 'signal', id: '1', s: 150 + by }),
}

export default function (): Row[] {
  const doc = town()
  return Object.entries(DRAGS).map(([measure, call]) => {
    const times = timings(30, (run) => applyActions(doc, [{ ...call(0.3 + run / 100), follow: true }]))
    return { measure: `${measure}, median`, value: ms(percentile(times, 0.5)), baseline: '33 ms, a frame at 30 Hz' }
  })
}
