import { Search } from 'lucide-react'
import { startTagValue } from '../../shared/document/block'
import { blocksById, type MapDocument } from '../../shared/document/document'
import { inForce } from '../../shared/geometry/cubic'
import { surfacePoint } from '../../shared/geometry/station'
import { laneById } from '../../shared/model/lanes'
import { roadOf } from '../../shared/model/lookup'
import { Locator } from '../../shared/network/locate'
import { Refusal } from '../../shared/refusal'
import { pathTo } from '../../shared/xml/path'
import { select, useEditor } from '../store/editor'
import { notify } from '../store/notices'
import { quickPick, type Choice } from '../ui/quick-pick'
import { groundHeight } from '../viewport/extent'
import { frameAt } from '../viewport/framing'
import type { Command } from './command'

export const GO_TO: Command = {
  id: 'go-to',
  label: 'Go to…',
  menu: 'Go',
  group: 'go',
  keys: ['Mod+P'],
  icon: Search,
  run() {
    const { doc } = useEditor.getState()
    const choices = doc.blocks
      .filter(({ name }) => name)
      .map(({ key, name, id, text }): Choice => ({
        label: `${name} ${id ?? ''}`,
        exact: id,
        detail: startTagValue(text, 'name'),
        choose: () => select([{ key, path: '' }], 'list'),
      }))
    quickPick({ placeholder: 'Go to an id, a name, or an x, y', choices, typed: (query) => pointChoice(doc, query) })
  },
}

/** Logs write positions in many ways: "12.5, -3", "(12.5 -3 0)", "x=12.5 y=-3". */
function pointChoice(doc: MapDocument, query: string): Choice[] {
  const numbers = query.match(/[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/gi)?.map(Number) ?? []
  const [x, y] = numbers
  if (x === undefined || y === undefined || !Number.isFinite(x + y)) return []
  return [{ label: `x = ${x}, y = ${y}`, detail: 'the lane at this point', choose: () => goToPoint(doc, x, y) }]
}

function goToPoint(doc: MapDocument, x: number, y: number): void {
  try {
    const {
      road: id,
      s,
      t,
      lane,
    } = new Locator(doc).answer({ x, y }) as { road: string; s: number; t: number; lane: number }
    const [block] = blocksById(doc, 'road', id)
    const road = roadOf(block)!
    const section = inForce(road.sections, s)
    select(
      [{ key: block!.key, path: pathTo(road.node, (section && laneById(section, lane)?.node) ?? road.node) }],
      'viewport',
    )
    frameAt(surfacePoint(road, s, t))
    notify(`That is lane ${lane} of road ${id}, at s = ${s.toFixed(2)}, t = ${t.toFixed(2)}.`)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    frameAt([x, y, groundHeight()])
    notify(error.message)
  }
}
