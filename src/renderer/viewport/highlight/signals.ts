import { clamp } from '../../../shared/clamp'
import { parseBlock } from '../../../shared/document/block'
import { blocksNamed, type MapDocument } from '../../../shared/document/document'
import type { Point } from '../../../shared/finding'
import { inForce } from '../../../shared/geometry/cubic'
import { Station } from '../../../shared/geometry/station'
import { drivesTowards, isDrivable, lanesOf } from '../../../shared/model/lanes'
import { roadOf } from '../../../shared/model/lookup'
import type { Road } from '../../../shared/model/road'
import { holders, mentioning } from '../../../shared/network/mentions'
import { child, children, toNumber, type XmlNode } from '../../../shared/xml/node'
import type { Figure, Ink } from '../figures'
import { laneArea, lanePoint } from '../road-figures'
import { linkArrow } from './link-arrow'

/** How much of a governed lane is lit on the way to the signal, and beyond it, in metres. */
const BEFORE = 20
const BEYOND = 5

/** The foot and the top of an object or signal, by its attributes alone. */
function post(road: Road, { attrs }: XmlNode): [foot: Point, top: Point] | undefined {
  const [s, t] = [toNumber(attrs.s), toNumber(attrs.t)]
  if (Number.isNaN(s + t)) return undefined
  const station = new Station(road, s)
  const foot = station.point(t)
  return [foot, [foot[0], foot[1], station.z + (toNumber(attrs.zOffset) || 0)]]
}

export function positionFigures(road: Road, node: XmlNode, ink: Ink): Figure[] {
  const points = post(road, node)
  if (!points) return []
  return [
    { kind: 'line', points, ink },
    { kind: 'dot', point: points[1], ink, radius: 5 },
  ]
}

/** The signals and signal references that have one of these ids. */
function findSignals(doc: MapDocument, ids: (string | undefined)[]): { road: Road; node: XmlNode }[] {
  const known = ids.filter((id) => id !== undefined)
  const blocks = new Set([...known.flatMap((id) => holders(doc, 'signal', id)), ...mentioning(doc, known)])
  return [...blocks].flatMap((block) => {
    const road = /[<:]signal(Reference)?\s/.test(block.text) ? roadOf(block) : undefined
    if (!road?.geometries.length) return []
    return (child(road.node, 'signals')?.children ?? []).flatMap((node) =>
      ids.includes(node.attrs.id) ? [{ road, node }] : [],
    )
  })
}

function governedLanes(road: Road, node: XmlNode): Figure[] {
  const s = clamp(toNumber(node.attrs.s), 0, road.length)
  const section = inForce(road.sections, s)
  if (!section || Number.isNaN(s)) return []
  const ranges = children(node, 'validity').map(
    ({ attrs }) => [toNumber(attrs.fromLane), toNumber(attrs.toLane)] as const,
  )
  const { orientation } = node.attrs
  const facing = orientation === '+' ? 'end' : orientation === '-' ? 'start' : undefined
  return lanesOf(section)
    .filter((lane) =>
      ranges.length
        ? ranges.some(([from, to]) => (lane.id - from) * (lane.id - to) <= 0)
        : isDrivable(lane.type) && (!facing || drivesTowards(lane, road.rule, facing)),
    )
    .flatMap((lane): Figure[] => {
      const [back, ahead] = drivesTowards(lane, road.rule, 'end') ? [BEFORE, BEYOND] : [BEYOND, BEFORE]
      return [
        laneArea(road, section, lane, 'related', Math.max(section.s, s - back), Math.min(section.end, s + ahead)),
        {
          kind: 'line',
          points: [0, 1].map((across) => lanePoint(road, section, lane, across, s)),
          ink: 'related',
          width: 3.5,
        },
      ]
    })
}

function controlled(controller: XmlNode | undefined): (string | undefined)[] {
  return children(controller, 'control').map(({ attrs }) => attrs.signalId)
}

/** The lanes that a signal governs, also through references, and the signals that switch with it. */
export function signalFigures(doc: MapDocument, road: Road, signal: XmlNode): Figure[] {
  const { id } = signal.attrs
  const isReference = signal.name === 'signalReference'
  const namesakes = findSignals(doc, [id]).filter(({ node }) => node.name !== signal.name)
  const figures = governedLanes(road, signal)
  const top = post(road, signal)?.[1]
  for (const other of namesakes)
    figures.push(
      ...(isReference ? positionFigures(other.road, other.node, 'related') : governedLanes(other.road, other.node)),
    )
  for (const block of blocksNamed(doc, 'controller')) {
    const group = controlled(parseBlock(block).root)
    if (!top || !group.includes(id)) continue
    figures.push({ kind: 'label', point: top, text: `Controller ${block.id ?? ''}`, ink: 'info', raise: 44 })
    for (const other of findSignals(doc, group)) {
      const to = other.node.name === 'signal' && other.node.attrs.id !== id && post(other.road, other.node)?.[1]
      if (to) figures.push(linkArrow(top, to, 'info'), ...positionFigures(other.road, other.node, 'info'))
    }
  }
  return figures
}

/** The signals of a `<controller>`, or of one `<control>`, with the lanes that they govern. */
export function controllerFigures(doc: MapDocument, [controller, control]: XmlNode[]): Figure[] {
  return findSignals(doc, control ? [control.attrs.signalId] : controlled(controller)).flatMap(({ road, node }) => [
    ...(node.name === 'signal' ? positionFigures(road, node, 'selected') : []),
    ...governedLanes(road, node),
  ])
}
