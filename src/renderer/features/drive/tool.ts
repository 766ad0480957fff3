import { CarFront } from 'lucide-react'
import { clamp } from '../../../shared/clamp'
import type { LegPoint } from '../../../shared/traffic/leg'
import { laneGraph } from './graph'
import { driveOne, stopDriving, useTraffic } from './traffic'
import { planTrip, useTrip } from './trip'
import { notify } from '../../ui/notices'
import type { Display, Pointer, Tool, ToolSession } from '../../viewport/tool'

/** The first lane under the pointer that traffic uses. */
function spotAt({ hits }: Pointer): { spot: LegPoint; hover: Display['hover'] } | undefined {
  for (const { place, lane } of hits) {
    const leg =
      lane &&
      laneGraph()
        .legsOf(place.key)
        .find((each) => each.section.index === lane.section && each.lane.id === lane.id)
    if (leg) return { spot: { leg, s: clamp(lane.s, leg.section.s, leg.section.end) }, hover: place }
  }
  return undefined
}

function start(): ToolSession {
  let hover: Display['hover']
  return {
    show() {
      const { from, to } = useTrip.getState()
      const driving = useTraffic.getState().cars.length > 0
      const hints: Display['hints'] = [
        ['Click', from && !to ? 'set the goal' : 'set the start'],
        ['Enter', to ? 'drive the route' : 'drive at random'],
        ['Esc', driving ? 'stop' : from ? 'clear' : 'back to Select'],
      ]
      return { hover, hints: driving ? [...hints, ['Space', 'pause']] : hints }
    },
    move(pointer) {
      hover = pointer && spotAt(pointer)?.hover
    },
    click(pointer) {
      const { from, to } = useTrip.getState()
      const { spot } = spotAt(pointer) ?? {}
      if (!spot) notify('Click a lane that cars drive on.', 'refusal')
      else if (from && !to) planTrip(from, spot)
      else planTrip(spot)
    },
    key(key) {
      const { cars, paused } = useTraffic.getState()
      if (key === 'Enter') driveOne()
      else if (key === ' ' && cars.length) useTraffic.setState({ paused: !paused })
      else if (key === 'Escape' && cars.length) stopDriving()
      else if (key === 'Escape' && useTrip.getState().from) planTrip()
      else return false
      return true
    },
  }
}

export const drive: Tool = { id: 'drive', label: 'Drive', key: 'D', icon: CarFront, start }
