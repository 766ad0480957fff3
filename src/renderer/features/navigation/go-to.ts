import { Search } from 'lucide-react'
import { loadProjections } from '../../../shared/export/projections'
import { startTagValue } from '../../../shared/document/block'
import { blocksById, type MapDocument } from '../../../shared/document/document'
import { inForce } from '../../../shared/geometry/cubic'
import { surfacePoint } from '../../../shared/geometry/station'
import { pastedPoints, type PastedPoint } from '../../../shared/language/pasted-points'
import { geoReferenceOf } from '../../../shared/model/header-offset'
import { laneById } from '../../../shared/model/lanes'
import { roadOf } from '../../../shared/model/lookup'
import { Locator } from '../../../shared/network/locate'
import { Refusal } from '../../../shared/refusal'
import { pathTo } from '../../../shared/xml/path'
import type { Command } from '../../controls/command'
import type { Editor } from '../../editor/editor'
import type { Choice } from '../../ui/popups'
import { viewOf } from '../../viewport/view'
import { withDegreeChoices } from './degree-choices'

export const GO_TO: Command = {
  id: 'go-to',
  label: 'Go to…',
  menu: 'Go',
  group: 'go',
  keys: ['Mod+P'],
  icon: Search,
  run(editor) {
    const { doc } = editor
    if (geoReferenceOf(doc)) void loadProjections()
    const choices = doc.blocks
      .filter(({ name }) => name)
      .map(({ key, name, id, text }): Choice => ({
        label: `${name} ${id ?? ''}`,
        exact: id,
        detail: startTagValue(text, 'name'),
        choose: () => editor.select([{ key, path: '' }], 'list'),
      }))
    editor.popups.quickPick({
      placeholder: 'Go to an id, a name, an x, y, or a latitude, longitude',
      choices,
      typed: (query) =>
        withDegreeChoices(editor, query, pointChoices(editor, doc, query), (point) => goToPoint(editor, doc, point)),
    })
  },
}

function pointChoices(editor: Editor, doc: MapDocument, query: string): Choice[] {
  const choice = (point: PastedPoint, detail: string): Choice => ({
    label: `x = ${point.x}, y = ${point.y}${point.z === undefined ? '' : `, z = ${point.z}`}`,
    detail,
    choose: () => goToPoint(editor, doc, point),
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

function goToPoint(editor: Editor, doc: MapDocument, { x, y, z }: PastedPoint): void {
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
    editor.select(
      [{ key: block!.key, path: pathTo(road.node, (section && laneById(section, lane)?.node) ?? road.node) }],
      'viewport',
    )
    viewOf(editor).frame([surfacePoint(road, s, t)])
    editor.notices.say(`That is lane ${lane} of road ${id}, at s = ${s.toFixed(2)}, t = ${t.toFixed(2)}.`)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    viewOf(editor).frame([[x, y, viewOf(editor).ground]])
    editor.notices.say(error.message)
  }
}
