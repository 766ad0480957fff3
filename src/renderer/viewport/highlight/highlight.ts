// The shape in the world of any element of the file.
import { blockByKey, type MapDocument } from '../../../shared/document/document'
import { trailOf } from '../../../shared/document/place'
import type { Place } from '../../../shared/finding'
import { ENDS, LINK_AT } from '../../../shared/model/end'
import { lanesOf } from '../../../shared/model/lanes'
import type { Editor } from '../../editor/editor'
import type { Figure } from '../figures'
import { laneArea, laneLine, roadArea, segmentLine } from '../road-figures'
import { roadPartAt, type RoadPart } from '../road-part'
import { junctionFigures, junctionGroupFigures } from './junction'
import { laneLinkFigures, roadLinkFigures } from './links'
import { controllerFigures, positionFigures, signalFigures } from './signals'

/** `drawn` is the element's own shape, where a layer knows it. */
export function highlightOf(editor: Editor, place: Place, drawn?: Figure[]): Figure[] {
  const { doc } = editor
  const name = blockByKey(doc, place.key)?.name
  if (name === 'junction') return junctionFigures(editor, place)
  if (name === 'junctionGroup') return junctionGroupFigures(editor, trailOf(doc, place))
  if (name === 'controller') return controllerFigures(doc, trailOf(doc, place))
  const part = roadPartAt(doc, place)
  if (!part) return drawn ?? []
  const [, group, item] = part.trail
  if (item && group?.name === 'signals')
    return [...(drawn ?? positionFigures(part.road, item, 'selected')), ...signalFigures(doc, part.road, item)]
  if (item && group?.name === 'objects' && (drawn || item.attrs.t !== undefined))
    return drawn ?? positionFigures(part.road, item, 'selected')
  return part.section ? laneFigures(doc, part) : roadFigures(editor, part)
}

function roadFigures(editor: Editor, { road, trail, from, to }: RoadPart): Figure[] {
  const [, group, item] = trail
  if (group?.name === 'link')
    return ENDS.filter((end) => !item || item.name === LINK_AT[end]).flatMap((end) =>
      roadLinkFigures(editor, road, end),
    )
  const area = roadArea(road, 'selected', from, to)
  const geometry = road.geometries.find(({ node }) => node === item)
  const lines = (geometry ? [geometry] : group && group.name !== 'planView' ? [] : road.geometries).map((each) =>
    segmentLine(road, each),
  )
  const last = lines.length - 1
  return [
    area,
    ...lines.flatMap((points, i): Figure[] => [
      { kind: 'line', points, ink: 'selected', width: geometry ? 3 : 2, arrow: i === last },
      ...points.slice(0, 1).map((point): Figure => ({ kind: 'dot', point, ink: 'selected', radius: i ? 3 : 4.5 })),
    ]),
  ]
}

function laneFigures(doc: MapDocument, { road, trail, section, lane, from, to }: RoadPart): Figure[] {
  if (!section) return []
  const [side, record, item] = [trail[3], trail[5], trail[6]]
  if (!side) return [roadArea(road, 'selected', from, to, [section])]
  if (!lane) {
    const lanes = [...lanesOf(section), ...(section.center ? [section.center] : [])]
    return lanes
      .filter(({ node }) => side.children.includes(node))
      .map((each) => laneArea(road, section, each, 'selected'))
  }
  if (!lane.id || record?.name === 'roadMark')
    return [{ kind: 'line', points: laneLine(road, section, lane, 1, from, to), ink: 'selected', width: 3.5 }]
  const area = laneArea(road, section, lane, 'selected', from, to)
  return record?.name === 'link' ? [area, ...laneLinkFigures(doc, road, section, lane, item)] : [area]
}
