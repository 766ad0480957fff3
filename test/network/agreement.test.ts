// Routes believe what the file states, and the checker works out what it means. Where those differ, it must say so.
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { parseBlock } from '../../src/shared/document/block'
import { blocksNamed, textOf, type MapDocument } from '../../src/shared/document/document'
import { distance } from '../../src/shared/geometry/vector'
import { ENDS } from '../../src/shared/model/end'
import { isDrivable } from '../../src/shared/model/lanes'
import { sectionAtEnd } from '../../src/shared/model/road'
import { namesIn } from '../../src/shared/network/names'
import { Network } from '../../src/shared/network/network'
import { boundaryAcross, boundaryAt } from '../../src/shared/network/resolve/boundary'
import { summarise } from '../../src/shared/network/summary'
import { DEFAULT_TOLERANCES } from '../../src/shared/rules/rule'
import { centreAt } from '../../src/shared/traffic/centre-line'
import { LaneGraph } from '../../src/shared/traffic/lane-graph'
import { checked } from '../support/findings'
import { seeded } from '../support/seeded'

/** For a longer run, set AGREEMENT_MAPS. */
const MAPS = Number(process.env.AGREEMENT_MAPS ?? 3)
const DAMAGES = 30

/** A T-junction with a ramp at a direct junction, a driveway at a virtual one, and roads cut and turned at random. */
function validMap(traffic: string, random: () => number) {
  let doc = applyActions(buildTemplate('t-junction', { traffic, length: 300 }), [
    { action: 'add-ramp', road: '1', s: 150, kind: random() < 0.5 ? 'exit' : 'entry', type: 'direct' },
    { action: 'add-driveway', type: 'virtual', road: '2', s: 100, side: random() < 0.5 ? 'left' : 'right' },
    { action: 'split-road', road: '3', s: 200 },
    { action: 'split-section', road: '3', s: 100 },
  ])
  for (const { id } of blocksNamed(doc, 'road'))
    if (random() < 0.4) doc = applyActions(doc, [{ action: 'reverse-road', road: id }])
  return textOf(doc)
}

/** Takes out one link, or changes one of its values. */
function damaged(text: string, random: () => number) {
  const pick = <T>(list: T[]) => list[Math.floor(random() * list.length)]!
  const ids = [...text.matchAll(/<(?:road|junction) [^>]*\bid="(\w+)"/g)].map(([, id]) => id)
  const kind = pick([
    /<\w+cessor [^>]*elementId[^>]*>/g,
    /<\w+cessor id[^>]*>/g,
    /<laneLink[^>]*>/g,
    /<connection [^]*?<\/connection>/g,
  ])
  const { 0: link, index } = pick([...text.matchAll(kind)])
  const values = /(?<=(?:(Road|elementId)|(contactPoint)|cessor id|from|to)=")[^"]+/g
  const { 0: value, 1: isId, 2: isEnd, index: at } = pick([...link.split('>')[0]!.matchAll(values)])
  const other = isId
    ? pick([...ids, '99'])
    : isEnd
      ? value === 'end'
        ? 'start'
        : 'end'
      : pick([-value, +value + 1, +value - 1])
  const changed = random() < 0.35 ? '' : link.slice(0, at) + other + link.slice(at + value.length)
  return { text: text.slice(0, index) + changed + text.slice(index + link.length), what: `${link} → ${changed}` }
}

/** A way from lane to lane, by a name that is the same for routes and the checker. */
type Ways = Map<string, { roads: string[]; betweenEnds: boolean; jump: number }>

function waysOfRoutes(doc: MapDocument): Ways {
  const graph = new LaneGraph(doc)
  const ways: Ways = new Map()
  for (const leg of graph.allLegs())
    for (const { leg: next, s, at } of graph.exitsOf(leg)) {
      const entry = next.towards === 'end' ? 'start' : 'end'
      const leaves = at === leg.last && leg.section === sectionAtEnd(leg.road, leg.towards)
      const enters = s === next.first && next.section === sectionAtEnd(next.road, entry)
      ways.set(
        `${leg.road.id} ${leaves ? leg.towards : at} ${leg.lane.id} > ${next.road.id} ${enters ? entry : s} ${next.lane.id}`,
        {
          roads: [leg.road.id, next.road.id],
          betweenEnds: leaves && enters,
          jump: distance(centreAt(leg, at).point, centreAt(next, s).point),
        },
      )
    }
  return ways
}

/**
 * The ways between road ends that the resolver holds to be sound: those that the side from which traffic comes
 * states, and those that only the other side does.
 */
function waysOfChecker(doc: MapDocument) {
  const network = new Network(DEFAULT_TOLERANCES)
  network.doc = doc
  const blocks = doc.blocks.filter(({ name }) => name)
  for (const block of blocks) {
    const root = parseBlock(block).root!
    network.put(block.key, summarise(block.key, root), namesIn(root, 7))
  }
  const boundaries = blocks.flatMap(({ key }) => {
    const { road, connections } = network.entry(key)!
    return road
      ? ENDS.map((end) => boundaryAt(road.ends[end], network))
      : connections.map((each) => boundaryAcross(each, network))
  })
  const ways = new Map<string, string[]>()
  const unstated: string[] = []
  for (const boundary of boundaries)
    for (const { a, b, links } of boundary?.settled ? boundary.pairs : [])
      for (const [side, from, other, to] of [
        [boundary!.a, a, boundary!.b, b],
        [boundary!.b, b, boundary!.a, a],
      ] as const) {
        if (!from.arrives || !to.departs || !isDrivable(from.type) || !isDrivable(to.type)) continue
        const { kind, connections } = boundary!
        // A connection that lists no lanes stands for those of its connecting road.
        const isStated =
          connections.some(({ laneLinks }) => !laneLinks.length) ||
          links.some((link) => (link.connection ? kind === 'direct' || side === boundary!.b : link.side === side))
        const way = `${side.road.id} ${side.end} ${from.lane} > ${other.road.id} ${other.end} ${to.lane}`
        if (isStated) ways.set(way, [side.road.id, other.road.id])
        else unstated.push(way)
      }
  return { ways, unstated }
}

describe.each(['right', 'left'])('in %s-hand traffic', (traffic) => {
  test.each(Array.from({ length: MAPS }, (_, i) => i + 1))('map %i', { timeout: 60_000 }, async (seed) => {
    const random = seeded(traffic === 'left' ? -seed : seed)
    const text = validMap(traffic, random)
    const valid = await checked(text)
    const ways = waysOfRoutes(valid.doc)
    expect(valid.findings.filter(({ severity }) => severity !== 'info').map(({ message }) => message)).toEqual([])
    expect([...ways].filter(([, { jump }]) => jump > 0.01)).toEqual([])
    expect([...ways.keys()].filter((way) => ways.get(way)!.betweenEnds).sort()).toEqual(
      [...waysOfChecker(valid.doc).ways.keys()].sort(),
    )
    // The checker has no boundary part of the way along a road, so those ways are counted: two in, and two out.
    const along = [...ways.values()].filter(({ betweenEnds, roads }) => !betweenEnds && roads[0] !== roads[1])
    expect(along).toHaveLength(4)

    const known = new Set(valid.findings.map(({ message }) => message))
    const unreported: string[] = []
    let altered = 0
    for (let i = 0; i < DAMAGES; i++) {
      const damage = damaged(text, random)
      const { doc, findings } = await checked(damage.text)
      const blamed = new Set(findings.filter(({ message }) => !known.has(message)).flatMap(({ roads }) => roads))
      const [routes, { ways: checker, unstated }] = [waysOfRoutes(doc), waysOfChecker(doc)]
      expect(
        unstated.filter((way) => routes.has(way)),
        damage.what,
      ).toEqual([])
      const differences = [
        ...[...ways].filter(([way]) => !routes.has(way)).map(([way, { roads }]) => [`lost ${way}`, roads] as const),
        ...[...routes].filter(([way]) => !ways.has(way)).map(([way, { roads }]) => [`gained ${way}`, roads] as const),
        ...[...routes]
          .filter(([way, { betweenEnds }]) => betweenEnds && !checker.has(way))
          .map(([way, { roads }]) => [`only routes have ${way}`, roads] as const),
        ...[...checker]
          .filter(([way]) => !routes.has(way))
          .map(([way, roads]) => [`only the checker has ${way}`, roads] as const),
      ]
      if (differences.length) altered++
      for (const [difference, roads] of differences)
        if (!roads.some((id) => blamed.has(id))) unreported.push(`${damage.what.replace(/\s+/g, ' ')}: ${difference}`)
    }
    expect(unreported).toEqual([])
    expect(altered).toBeGreaterThan(DAMAGES / 4)
  })
})
