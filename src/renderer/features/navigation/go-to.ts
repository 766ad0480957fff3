import { Search } from 'lucide-react'
import { startTagValue } from '../../../shared/document/block'
import { blocksById, type MapDocument } from '../../../shared/document/document'
import { inForce } from '../../../shared/geometry/cubic'
import { surfacePoint } from '../../../shared/geometry/station'
import { pastedPoints, type PastedPoint } from '../../../shared/language/pasted-points'
import { laneById } from '../../../shared/model/lanes'
import { roadOf } from '../../../shared/model/lookup'
import { Locator } from '../../../shared/network/locate'
import { Refusal } from '../../../shared/refusal'
import { pathTo } from '../../../shared/xml/path'
import { select, useEditor } from '../../editor/editor'
import { notify } from '../../ui/notices'
import { quickPick, type Choice } from '../../ui/quick-pick'
import { groundHeight } from '../../viewport/extent'
import { frameAt } from '../../viewport/framing'
import type { Command } from '../../controls/command'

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
    quickPick({ placeholder: 'Go to an id, a name, or an x, y', choices, typed: (query) => pointChoices(doc, query) })
  },
}

function pointChoices(doc: MapDocument, query: string): Choice[] {
  const choice = (point: PastedPoint, detail: string): Choice => ({
    label: `x = ${point.x}, y = ${point.y}${point.z === undefined ? '' : `, z = ${point.z}`}`,
    detail,
    choose: () => goToPoint(doc, point),
  })
  // CARLA prints these names, but so may a program that has turned the axis back already.
  const mayBeMirrored = /\b(Location|Vector3D)\(/.test(query)
  return pastedPoints(query).flatMap((point) => [
    choice(point, 'the lane at this point'),
    ...(mayBeMirrored && point.y
      ? [choice({ ...point, y: -point.y }, "the same in CARLA's axes, where y points south")]
      : []),
  ])
}

function goToPoint(doc: MapDocument, { x, y, z }: PastedPoint): void {
  try {
    const {
      road: id,
      s,
      t,
      lane,
    } = new Locator(doc).answer({ x, y, z }) as { road: string; s: number; t: number; lane: number }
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
