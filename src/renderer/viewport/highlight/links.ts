import type { MapDocument } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { inForce } from '../../../shared/geometry/cubic'
import { Station } from '../../../shared/geometry/station'
import { mix } from '../../../shared/geometry/vector'
import { ENDS, type End } from '../../../shared/model/end'
import { laneById, type Lane, type LaneSection } from '../../../shared/model/lanes'
import { roadById, roadsIn } from '../../../shared/model/lookup'
import { sAt, type Road } from '../../../shared/model/road'
import { sectionBeyond } from '../../../shared/network/beyond'
import type { XmlNode } from '../../../shared/xml/node'
import type { Editor } from '../../editor/editor'
import type { Figure } from '../figures'
import { laneArea, lanePoint, roadArea, spanAt, stub } from '../road-figures'
import { junctionRoads } from './junction'
import { linkArrow } from './link-arrow'

/** Pixels. A broken link has a finding's pin at the same place. */
const ABOVE_PIN = 42

/** How far into each side an arrow reaches, in metres. */
const REACH = 7

function middleOf(road: Road, s: number): Point {
  const section = inForce(road.sections, s)
  const [left, right] = section ? spanAt(road, section, s) : [0, 0]
  return new Station(road, s).point((left + right) / 2)
}

function insideEnd(road: Road, end: End): number {
  return sAt(road, end) + Math.min(REACH, road.length / 2) * (end === 'start' ? 1 : -1)
}

/** The road's end, and an arrow to what it is linked to. */
export function roadLinkFigures(editor: Editor, road: Road, end: End): Figure[] {
  const link = road.links[end]
  if (!link) return []
  const [s, inside] = [sAt(road, end), insideEnd(road, end)]
  const from = middleOf(road, inside)
  const own = roadArea(road, 'selected', Math.min(s, inside), Math.max(s, inside))
  const name = `${link.elementType} ${link.elementId}`.trim()
  const inJunction = link.elementType === 'junction'
  const targets = (inJunction ? junctionRoads(editor, link.elementId) : [roadById(editor.doc, link.elementId)]).filter(
    (other): other is Road => Boolean(other?.geometries.length) && !(inJunction && other === road),
  )
  if (!targets.length)
    return [own, { kind: 'label', point: from, text: `No ${name} to draw`, ink: 'error', raise: ABOVE_PIN }]
  const contact = inJunction ? undefined : link.contactPoint
  const to = targets
    .map((other) => middleOf(other, contact ? insideEnd(other, contact) : (link.elementS ?? other.length / 2)))
    .reduce((mean, each, i) => mix(mean, each, 1 / (i + 1)))
  return [
    own,
    ...targets.map((other) => ({ ...roadArea(other, 'related', 0, other.length), borderless: true })),
    linkArrow(from, to),
    { kind: 'label', point: to, text: contact ? `${name}, ${contact}` : name, ink: 'related', raise: 30 },
  ]
}

/** Arrows to the lanes that a lane is linked to, or only to the one that `only` names. */
export function laneLinkFigures(
  doc: MapDocument,
  road: Road,
  section: LaneSection,
  lane: Lane,
  only: XmlNode | undefined,
): Figure[] {
  const inside = (within: LaneSection, end: End): number =>
    stub(within, end, Math.min(REACH, (within.end - within.s) / 2))[end === 'start' ? 1 : 0]
  return ENDS.flatMap((end) => {
    const beyond = sectionBeyond(roadsIn(doc), road, lane, end)
    return lane.links[end].flatMap(({ id, node }) => {
      const other = beyond && laneById(beyond.section, id)
      if (!other || !beyond.end || !beyond.road.geometries.length || (only && only !== node)) return []
      const from = lanePoint(road, section, lane, 0.5, inside(section, end))
      const to = lanePoint(beyond.road, beyond.section, other, 0.5, inside(beyond.section, beyond.end))
      return [laneArea(beyond.road, beyond.section, other, 'related'), linkArrow(from, to)]
    })
  })
}
