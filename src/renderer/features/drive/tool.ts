import { CarFront } from 'lucide-react'
import { clamp } from '../../../shared/clamp'
import type { LegPoint } from '../../../shared/traffic/leg'
import type { Editor } from '../../editor/editor'
import type { Display, Pointer, Tool, ToolSession } from '../../viewport/tool'
import { laneGraph } from './graph'
import { trafficOf } from './traffic'
import { tripOf } from './trip'

/** The first lane under the pointer that traffic uses. */
function laneUnder(editor: Editor, { hits }: Pointer): { point: LegPoint; hover: Display['hover'] } | undefined {
  for (const { place, lane } of hits) {
    const leg =
      lane &&
      laneGraph(editor)
        .legsOf(place.key)
        .find((each) => each.section.index === lane.section && each.lane.id === lane.id)
    if (leg) return { point: { leg, s: clamp(lane.s, leg.section.s, leg.section.end) }, hover: place }
  }
  return undefined
}

function start(editor: Editor): ToolSession {
  let hover: Display['hover']
  return {
    show() {
      const { from, to } = tripOf(editor).state.getState()
      const driving = trafficOf(editor).state.getState().cars.length > 0
      const hints: Display['hints'] = [
        ['Click', from && !to ? 'set the goal' : 'set the start'],
        ['Enter', to ? 'drive the route' : 'drive at random'],
        ['Esc', driving ? 'stop' : from ? 'clear' : 'back to Select'],
      ]
      return { hover, hints: driving ? [...hints, ['Space', 'pause']] : hints }
    },
    move(pointer) {
      hover = pointer && laneUnder(editor, pointer)?.hover
    },
    click(pointer) {
      const { from, to } = tripOf(editor).state.getState()
      const { point } = laneUnder(editor, pointer) ?? {}
      if (!point) editor.notices.say('Click a lane that cars drive on.', 'refusal')
      else if (from && !to) tripOf(editor).plan(from, point)
      else tripOf(editor).plan(point)
    },
    key(key) {
      const { cars, paused } = trafficOf(editor).state.getState()
      if (key === 'Enter') trafficOf(editor).driveOne()
      else if (key === ' ' && cars.length) trafficOf(editor).state.setState({ paused: !paused })
      else if (key === 'Escape' && cars.length) trafficOf(editor).stop()
      else if (key === 'Escape' && tripOf(editor).state.getState().from) tripOf(editor).plan()
      else return false
      return true
    },
  }
}

export const drive: Tool = { id: 'drive', label: 'Drive', key: 'D', icon: CarFront, start }
