// From OpenStreetMap's elements to the builder's graph.
import { apart } from '../../geometry/polygon'
import { Refusal } from '../../refusal'
import { clipLine } from '../area'
import type { BuildContext, Position } from '../importer'
import type { Building, Control, Restriction, StreetGraph, StreetNode, Way } from '../streets/graph'
import { classOf, isLink, kindOf } from './classes'
import type { OsmData, OsmRelation, OsmWay, Tags } from './data'
import { crossSectionOf, directed, inKmh, isInTown, isRing } from './lanes'
import { againstTheRest } from './reversible'
import { arrowsOf, metres, textOf, wholeNumber } from './values'

/** Metres of street in one import. A town's streets make about 15 MB of OpenDRIVE for each 100 km. */
const MAX_STREET_LENGTH = 500_000
/** Metres. */
const [STOREY, USUAL_BUILDING] = [3, 9]

/** Those of a way's nodes that the file has. An extract often lacks the ones beyond its edge. */
export function lineOf({ refs }: OsmWay, { positions }: OsmData): Position[] {
  return refs.map((ref) => positions.get(ref)).filter((position) => !!position)
}

export function graphOf(data: OsmData, context: BuildContext): StreetGraph {
  const { area, classes, project, note } = context
  const nodes = new Map<Position, StreetNode>()
  const nodeAt = (position: Position): StreetNode =>
    nodes.get(position) ?? nodes.set(position, project(position)).get(position)!
  const [ways, buildings] = [[] as Way[], [] as Building[]]
  const reversed = againstTheRest(data)
  let length = 0
  for (const way of data.ways.values()) {
    const name = classOf(way.tags)
    if (!classes.has(name!)) continue
    const given = lineOf(way, data)
    const lines = clipLine(reversed.has(way) ? given.reverse() : given, area)
      .filter((line) => line.length > 1)
      .map((line) => line.map(nodeAt))
    if (name === 'buildings') {
      const [outline = []] = lines
      if (outline.length > 3 && outline[0] === outline.at(-1)) buildings.push(buildingOf(way, outline.slice(1)))
      continue
    }
    const missing = way.refs.length - given.length
    if (missing && (lines.length || !area)) {
      const outcome = lines.length ? 'runs through the others' : 'is left out'
      note({
        message: `Way ${way.id} lacks ${missing} of its ${way.refs.length} nodes, and ${outcome}.`,
        at: lines[0]?.[0],
      })
    }
    const described = lines.length ? wayOf(way, context) : undefined
    for (const line of lines) {
      ways.push({ ...described!, nodes: line })
      for (let i = 1; i < line.length; i++) length += apart(line[i - 1]!, line[i]!)
    }
    if (length > MAX_STREET_LENGTH)
      throw new Refusal(
        `Its streets are longer than the limit of ${MAX_STREET_LENGTH / 1000} km. Choose a part of the area, or fewer classes.`,
      )
  }
  const nodeOf = (ref: number | undefined): StreetNode | undefined => nodes.get(data.positions.get(ref!)!)
  for (const [ref, tags] of data.nodeTags)
    Object.assign(nodeOf(ref) ?? {}, { control: controlOf(tags), crosswalk: isCrosswalk(tags) })
  const restrictions = data.restrictions.flatMap((relation) => restrictionsOf(relation, data, nodeOf))
  return { ways, buildings, restrictions, idCode: 'osm:way' }
}

function wayOf({ id, tags }: OsmWay, context: BuildContext): Omit<Way, 'nodes'> {
  const { rank, speeds } = kindOf(tags)
  const section = crossSectionOf(tags, context)
  const is = (key: string): boolean => !['no', 'building_passage'].includes(tags.get(key) ?? 'no')
  const arrows = (direction: 'forward' | 'backward'): ReturnType<typeof arrowsOf> =>
    arrowsOf(directed(tags, 'turn:lanes', direction) ?? directed(tags, 'turn', direction), context.rule === 'LHT')
  return {
    id,
    name: textOf(tags.get('name') ?? tags.get('ref')),
    section,
    rank,
    designSpeed:
      Math.min(130, Math.max(20, section.speed ? inKmh(section.speed) : speeds[isInTown(tags) ? 0 : 1])) / 3.6,
    layer: wholeNumber(tags.get('layer'), -5, 5) ?? Number(is('bridge')) - Number(is('tunnel')),
    structure: is('bridge') || is('tunnel'),
    role: isRing(tags) ? 'roundabout' : isLink(tags) ? 'link' : undefined,
    arrows: { forward: arrows('forward'), backward: arrows('backward') },
  }
}

function buildingOf({ id, tags }: OsmWay, outline: StreetNode[]): Building {
  const levels = wholeNumber(tags.get('building:levels'), 1, 200)
  const height = metres(tags.get('height'), 1, 900) ?? (levels ? levels * STOREY : USUAL_BUILDING)
  return { id, name: textOf(tags.get('name')), outline, height }
}

function controlOf(tags: Tags): Control | undefined {
  const highway = tags.get('highway')
  const stated = tags.get('traffic_signals:direction') ?? tags.get('direction')
  const direction = stated === 'forward' || stated === 'backward' ? stated : undefined
  if (highway === 'stop') return { kind: 'stop', direction, allWay: tags.get('stop') === 'all' }
  if (highway === 'give_way') return { kind: 'give-way', direction }
  const forWalkers =
    tags.get('crossing') === 'traffic_signals' ||
    tags.get('crossing:signals') === 'yes' ||
    /crossing/.test(tags.get('traffic_signals') ?? '')
  if (highway === 'traffic_signals') return { kind: forWalkers ? 'crossing-lights' : 'lights', direction }
  return highway === 'crossing' && forWalkers ? { kind: 'crossing-lights' } : undefined
}

function isCrosswalk(tags: Tags): boolean {
  const markings = tags.get('crossing:markings')
  if (markings) return markings !== 'no'
  return (
    ['marked', 'zebra', 'uncontrolled', 'traffic_signals'].includes(tags.get('crossing')!) ||
    tags.get('crossing_ref') === 'zebra'
  )
}

/** One that holds at some hours only, or not for cars, is none. */
function restrictionsOf(
  { members, tags }: OsmRelation,
  data: OsmData,
  nodeOf: (ref: number | undefined) => StreetNode | undefined,
): Restriction[] {
  const kind =
    ['restriction:motorcar', 'restriction:motor_vehicle', 'restriction'].map((key) => tags.get(key)).find(Boolean) ?? ''
  if (!/^(no|only)_/.test(kind) || kind.endsWith('_on_red') || /motorcar|motor_vehicle/.test(tags.get('except') ?? ''))
    return []
  const refs = (role: string, type: string): number[] =>
    members.filter((each) => each.role === role && each.type === type).map(({ ref }) => ref)
  const via = refs('via', 'way').map(String)
  return refs('from', 'way').flatMap((from) =>
    refs('to', 'way').flatMap((to) => {
      const ways = [String(from), ...via, String(to)]
      const [first, second] = ways.map((id) => data.ways.get(id)?.refs ?? [])
      const node = nodeOf(refs('via', 'node')[0] ?? [first![0], first!.at(-1)].find((ref) => second!.includes(ref!)))
      return node && ways.every((id) => data.ways.has(id)) ? { only: kind.startsWith('only'), ways, node } : []
    }),
  )
}
