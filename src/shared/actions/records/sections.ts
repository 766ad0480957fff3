// Lane sections and lane links on a reworked tree.
import { NO_WIDTH } from '../../geometry/lane-edges'
import { knotAt, NEAR_S } from '../../geometry/pieces'
import { LINK_AT, type End } from '../../model/end'
import { isTrue } from '../../model/reader'
import { child, children, detached, element, type XmlNode } from '../../xml/node'
import { drop, ensure, numberOf, put } from '../tree'
import { cropLanes, laneNodes, pieceOf, spansOf } from './records'

/** From 1.9 a road may have a second set of lanes, for road works. */
export const LAYERS = ['permanent', 'temporary'] as const
export type Layer = (typeof LAYERS)[number]

/** The layer that a `<lanes>` element is, or that a link or a validity names. */
export const layerOf = ({ attrs }: XmlNode, name: string = 'layer'): Layer =>
  attrs[name] === 'temporary' ? 'temporary' : 'permanent'

const linkNodes = (lane: XmlNode, end: End, layer: Layer): XmlNode[] =>
  children(child(lane, 'link'), LINK_AT[end]).filter((node) => layerOf(node) === layer)

export function laneLinks(lane: XmlNode, end: End, layer: Layer = 'permanent'): number[] {
  return linkNodes(lane, end, layer).map((node) => numberOf(node, 'id'))
}

/** Links into the other layer stay. */
export function putLaneLinks(lane: XmlNode, end: End, ids: number[], layer: Layer = 'permanent'): void {
  const old = linkNodes(lane, end, layer)
  const fresh = (): XmlNode => element(LINK_AT[end], { id: 0, layer: layer === 'temporary' ? layer : undefined })
  const nodes = [...new Set(ids)].map((id, i) => put(old[i] ?? fresh(), { id }))
  if (!old.length && !nodes.length) return
  const link = ensure(lane, 'link')
  drop(link, (node) => old.includes(node) && !nodes.includes(node))
  link.children.push(...nodes.slice(old.length))
}

/** Whether a lane has a width at an offset in its section. One given by borders is taken to have. */
export function isOpen(lane: XmlNode, at: number): boolean {
  const widths = children(lane, 'width').map((node) => pieceOf(node, 'sOffset'))
  return numberOf(lane, 'id') !== 0 && (!widths.length || knotAt(widths, at, at > NEAR_S).value > NO_WIDTH)
}

/** Cuts the lanes below `holder` at an offset. Returns a copy that holds the later parts, linked to the earlier. */
function cutOff(holder: XmlNode, at: number, layer: Layer, lanesIn: (node: XmlNode) => XmlNode[]): XmlNode {
  const copy = detached(holder)
  const [earlier, later] = [lanesIn(holder), lanesIn(copy)]
  earlier.forEach((lane, i) => {
    const ids = isOpen(lane, at) ? [numberOf(lane, 'id')] : []
    for (const each of LAYERS) {
      putLaneLinks(lane, 'end', each === layer ? ids : [], each)
      putLaneLinks(later[i]!, 'start', each === layer ? ids : [], each)
    }
  })
  cropLanes(earlier, 0, at)
  cropLanes(later, at, Infinity)
  return copy
}

/** Gives each `singleSide` section the side that it took from an earlier one, so that sections stand alone. */
export function completeSections(lanes: XmlNode): void {
  const spans = spansOf(lanes, 'laneSection', 's', Infinity)
  spans.forEach(({ node, s }, i) => {
    const before = spans[i - 1]
    if (!before || !isTrue(node.attrs.singleSide)) return
    for (const name of ['left', 'center', 'right']) {
      const side = child(before.node, name)
      if (side && !child(node, name))
        node.children.push(cutOff(side, s - before.s, layerOf(lanes), (each) => children(each, 'lane')))
    }
    put(node, { singleSide: undefined })
  })
}

/** Makes a section start at s in these layers of a road, and gives every section both its sides. */
export function startSection(road: XmlNode, s: number, layers: readonly Layer[] = LAYERS): void {
  for (const lanes of children(road, 'lanes').filter((each) => layers.includes(layerOf(each)))) {
    completeSections(lanes)
    cutSection(lanes, s)
  }
}

/** Makes a section start at s, unless one does. */
export function cutSection(lanes: XmlNode, s: number): void {
  const span = spansOf(lanes, 'laneSection', 's', Infinity).find((each) => each.s + NEAR_S < s && s < each.end - NEAR_S)
  const length = span && numberOf(span.node, 'length')
  if (!span || span.s + length! < s + NEAR_S) return
  const later = put(cutOff(span.node, s - span.s, layerOf(lanes), laneNodes), { s })
  if (length) {
    put(span.node, { length: s - span.s })
    put(later, { length: span.s + length - s })
  }
  lanes.children.splice(lanes.children.indexOf(span.node) + 1, 0, later)
}

/** The schema allows no side without lanes. */
export function dropEmptySides(section: XmlNode): void {
  drop(section, (side) => (side.name === 'left' || side.name === 'right') && !child(side, 'lane'))
}

/** Moves each lane to the side that its id puts it on, as readers do. */
export function regroupLanes(section: XmlNode): void {
  for (const [name, other, sign] of [
    ['left', 'right', 1],
    ['right', 'left', -1],
  ] as const) {
    const strays = children(child(section, other), 'lane').filter((lane) => numberOf(lane, 'id') * sign > 0)
    drop(child(section, other), (lane) => strays.includes(lane))
    if (strays.length) ensure(section, name).children.push(...strays)
  }
}
