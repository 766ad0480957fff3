// The lanes that a signal or an object applies to, when it moves or lanes come.
import { inForce } from '../../geometry/cubic'
import { drivesTowards, isDrivable, lanesOf, type Lane, type LaneSection } from '../../model/lanes'
import type { Road } from '../../model/road'
import { signalKind } from '../../model/signals'
import { children, element, type XmlNode } from '../../xml/node'
import { layerOf } from '../records/sections'
import { numberOf, put, setChildren } from '../tree'
import { successorsOf } from './cross-section'
import { isStopLine, spansLanes } from './items'

const boundsOf = (node: XmlNode): number[] => [numberOf(node, 'fromLane'), numberOf(node, 'toLane')]

const permanent = (item: XmlNode): XmlNode[] =>
  children(item, 'validity').filter((node) => layerOf(node) === 'permanent')

/** The lanes that its `<validity>` elements name. */
export function validLanes(item: XmlNode, section: LaneSection): Lane[] {
  const ranges = permanent(item).map(boundsOf)
  return lanesOf(section).filter(({ id }) =>
    ranges.some((range) => id >= Math.min(...range) && id <= Math.max(...range)),
  )
}

/** Makes these the lanes that it applies to, with one element for each run of ids. */
export function writeValidity(item: XmlNode, ids: number[]): void {
  const runs: number[][] = []
  for (const id of [...new Set(ids)].sort((a, b) => a - b)) {
    if (runs.at(-1)?.at(-1) === id - 1) runs.at(-1)!.push(id)
    else runs.push([id])
  }
  const old = permanent(item)
  const nodes = runs.map((run, i) => put(old[i] ?? element('validity'), { fromLane: run[0], toLane: run.at(-1) }))
  setChildren(item, 'validity', [...nodes, ...children(item, 'validity').filter((node) => !old.includes(node))])
}

/** What stops the traffic of one lane also stops that of a new lane beside it. */
function stopsTraffic(item: XmlNode): boolean {
  const kind = item.name === 'signal' && signalKind(item)
  return (
    isStopLine(item) ||
    item.name === 'signalReference' ||
    kind === 'traffic-light' ||
    kind === 'stop' ||
    kind === 'give-way'
  )
}

/** Takes in new driving lanes. The two roads come from one text, and the validity already has the new numbers. */
export function extendValidity(item: XmlNode, from: Road, to: Road): void {
  const s = numberOf(item, 's')
  const [before, after] = [inForce(from.sections, s)!, inForce(to.sections, s)!]
  const valid = validLanes(item, after)
  if (!valid.length) return
  const known = new Set(successorsOf(before, after, true).values())
  const added = lanesOf(after).filter((lane) => {
    if (known.has(lane) || valid.includes(lane) || !isDrivable(lane.type)) return false
    const along = (each: Lane): boolean => drivesTowards(each, to.rule, 'end')
    const peers = [...known].filter((each) => isDrivable(each.type) && along(each) === along(lane))
    const away = (each: Lane): number => Math.abs(each.id - lane.id) + Math.abs(each.id) / 1000
    const [nearest] = peers.toSorted((a, b) => away(a) - away(b))
    if (!nearest || (item.name === 'signal' && signalKind(item) === 'arrow')) return false
    if (item.name === 'object' && !spansLanes(item)) return false
    return stopsTraffic(item) ? valid.includes(nearest) : peers.every((each) => valid.includes(each))
  })
  if (added.length)
    writeValidity(
      item,
      [...valid, ...added].map(({ id }) => id),
    )
}

/** Names the same lanes at the place that an item moves to, where they may have other numbers. */
export function translateValidity(item: XmlNode, from: Road, s: number, to: Road, toS: number): void {
  const [before, after] = [inForce(from.sections, s)!, inForce(to.sections, toS)!]
  const valid = validLanes(item, before)
  const kinds = (section: LaneSection): string =>
    lanesOf(section)
      .map(({ id, type }) => id + type)
      .join()
  if (!valid.length || kinds(before) === kinds(after)) return
  const heirs = successorsOf(before, after, false)
  const ids = [1, -1].flatMap((sign) => {
    const driving = (section: LaneSection): Lane[] =>
      lanesOf(section).filter(({ id, type }) => id * sign > 0 && isDrivable(type))
    const own = valid.filter(({ id }) => id * sign > 0)
    const whole = driving(before).length > 0 && driving(before).every((lane) => own.includes(lane))
    const lanes = own.flatMap(
      (lane) => heirs.get(lane) ?? (isDrivable(lane.type) ? driving(after).at(sign > 0 ? 0 : -1) : undefined) ?? [],
    )
    return [...lanes, ...(whole ? driving(after) : [])].map(({ id }) => id)
  })
  if (ids.length) writeValidity(item, ids)
}
