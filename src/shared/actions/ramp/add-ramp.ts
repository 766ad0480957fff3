import { z } from 'zod'
import { FIRST_DIRECT_REVISION } from '../../catalogue/revisions'
import { clamp } from '../../clamp'
import { constant, hermite, knotAt, through } from '../../geometry/pieces'
import { opposite, type End, type RoadEnd } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { splitRoad } from '../cut/split-road'
import type { Edit } from '../edit'
import { rearrange } from '../lane/renumber'
import { inSeries, insertLane, rowsBetween, writeRowWidth } from '../lane/rows'
import { armAt, flank, otherHand, totalWidth, type Arm, type Hand } from '../layout/arm'
import { signOf } from '../layout/connector'
import { gateAt } from '../layout/course'
import { forkTurns } from '../layout/fork'
import { armsOf, layoutOf } from '../layout/layout'
import { turnPath } from '../layout/turn-path'
import { layRoad } from '../records/new-road'
import { requireRoom } from '../records/room'
import { startSection } from '../records/sections'
import { typeLike } from '../records/speeds'
import { reworkRoad, soundRoad } from '../tree'
import { addJunction, attach, layOutJunction } from '../junction/build'
import { writeConnection } from '../junction/connections'
import { cutTo } from '../junction/make-room'
import { newJunctionId } from '../junction/parameters'
import { rampCourse } from './ramp-course'
import { leadOn, rampGoal } from './ramp-onward'
import { rebuildDirect } from '../junction/rebuild-direct'
import { lanesLike, oneWay, trafficOf } from '../junction/side-road'

/** Metres of gore for each metre of its width, at the least. This keeps a tight ramp from leaving at a sharp angle. */
const GORE_RUN = 8

/** Metres of main road between the junctions of two ramps at one place, at the least. */
const BETWEEN_JUNCTIONS = 6

const metres = (least: number, usual: number, help: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(least).max(10_000).default(usual).describe(`${help}, in metres.`)

const parameters = {
  road: id.describe('The id of the main road.'),
  s: z.number().describe('Where the ramp parts from the main road, or meets it.'),
  kind: z.enum(['exit', 'entry']).describe('Whether traffic leaves the main road or joins it.'),
  side: z
    .enum(['left', 'right', 'both'])
    .optional()
    .describe(
      'The side of the main road. By default, the one driven along s. "both" gives each carriageway a ramp whose gore ends at `s`.',
    ),
  type: z
    .enum(['common', 'direct'])
    .default('common')
    .describe('The kind of junction. Not every importer reads direct ones.'),
  laneLength: metres(1, 70, 'The length of the added lane at its full width'),
  taper: metres(5, 40, 'The length over which the added lane opens or closes'),
  length: metres(10, 100, 'The length of the ramp beyond the gore'),
  radius: metres(20, 200, 'The radius with which the ramp bends away'),
  id: id.optional().describe('The id of the ramp. By default, the next free number.'),
  junction: newJunctionId,
  to: rampGoal
    .optional()
    .describe(
      'Where a further road leads from the end of the ramp: to a free road end, or to a T-junction at a station of a road.',
    ),
}
type Ramp = Omit<z.infer<z.ZodObject<typeof parameters>>, 'side' | 'to'> & { side?: Hand }

export const addRamp = defineAction({
  name: 'add-ramp',
  help: 'Splits a road and adds an exit or entry ramp, with a tapered lane in which to slow down or speed up.',
  parameters,
  run(edit, { side, to, ...ramp }) {
    if (side !== 'both') {
      if (to?.road === ramp.road) throw new Refusal('A ramp cannot lead back to its own main road, which it splits.')
      const free = layRamp(edit, { ...ramp, side })
      return to && leadOn(edit, free, to)
    }
    if (to) throw new Refusal('"to" is for one ramp, so it cannot go with "both".')
    // Each has its junction on the side of its own added lane, so that the two gores end at s. The later goes first,
    // since the part before it keeps the road's id and stations.
    const [later, earlier] = (['left', 'right'] as const)
      .map((hand) => {
        const { away, gore } = siteOf(soundRoad(edit, ramp.road), { ...ramp, side: hand })
        return { ...ramp, side: hand, away, s: ramp.s - away * Math.ceil(gore + BETWEEN_JUNCTIONS / 2) }
      })
      .sort((a, b) => b.s - a.s)
    if (later!.away === earlier!.away) throw new Refusal(`Both sides of road ${ramp.road} are driven the same way.`)
    layRamp(edit, { ...later!, id: undefined, junction: undefined })
    layRamp(edit, earlier!)
  },
})

interface Site {
  whole: Arm
  side: Hand
  /** The end of the trunk at the fork. The trunk is the part of the main road that carries the added lane. */
  end: End
  /** 1 where the gore lies beyond the fork in s, and otherwise -1. */
  away: number
  /** The ramp's side, as seen from the trunk. */
  hand: Hand
  laneWidth: number
  /** Its length. */
  gore: number
}

function siteOf(main: Road, { s, kind, radius, side: given }: Ramp): Site {
  const whole = armAt(main, 'end', clamp(s, 0, main.length))
  const side = given ?? whole.kerb
  const { arrives, departs } = flank(whole, side).last
  const alongS = arrives === departs ? side === whole.kerb : arrives
  const end: End = alongS === (kind === 'exit') ? 'end' : 'start'
  const [away, hand] = end === 'end' ? [1, side] : [-1, otherHand(side)]
  const { last, verge } = flank(armAt(main, end, whole.s), hand)
  if (!last.drivable || Math.sign(last.id) !== signOf(side))
    throw new Refusal(`Road ${main.id} has no driving lane on its ${side} at s=${s}.`)
  const nose = Math.max(1, totalWidth(verge))
  const gore = Math.max(Math.sqrt(2 * radius * nose), GORE_RUN * nose)
  return { whole, side, end, away, hand, laneWidth: last.width, gore }
}

/** Returns the ramp's free end. */
function layRamp(edit: Edit, given: Ramp): RoadEnd {
  const { road, s, kind, type, laneLength, taper, length, radius } = given
  const main = soundRoad(edit, road)
  if (type === 'direct' && edit.revision < FIRST_DIRECT_REVISION)
    throw new Refusal(`OpenDRIVE 1.${edit.revision} has no direct junctions. They came with 1.7.`)
  const { whole, side, end, away, hand, laneWidth, gore } = siteOf(main, given)
  const [before, after] = (away > 0 ? [laneLength + taper, gore] : [gore, laneLength + taper]).map((run) =>
    Math.ceil(run + 1),
  )
  if (s < before! || s > main.length - after!)
    throw new Refusal(
      `This ${kind} needs ${before} m of road ${road} before s=${s} and ${after} m after it. Move it, or shorten its lane.`,
    )

  const parts = { end: road, start: splitRoad(edit, road, s) }
  const trunk: RoadEnd = { road: parts[end], end }
  const onward: RoadEnd = { road: parts[opposite(end)], end: opposite(end) }
  const name = kind === 'exit' ? 'Exit' : 'Entry'
  const junction = addJunction(edit, given.junction, { name, type: type === 'direct' ? type : undefined })
  attach(edit, junction, [trunk, onward])
  addSpeedLane(edit, trunk, side, laneWidth, laneLength, taper)

  const from = armsOf(edit, [trunk])[0]!
  const rest = edit.road(onward.road)
  const beyond = armAt(rest, onward.end, sAt(rest, onward.end) + away * gore)
  const lane = flank(from, hand).last
  const parting = gateAt(lane, 'start', otherHand(hand))
  const edge = flank(beyond, otherHand(hand))
  const aside = Math.max(1, totalWidth(edge.verge))
  const clear = gateAt(edge.last, 'end', hand, -signOf(hand) * aside)
  clear.hdg += signOf(hand) * 2 * Math.atan(aside / gore)
  const lead = type === 'direct' ? turnPath(parting, clear, { middles: [], edges: [], side: 1 }) : []
  if (!lead) throw new Refusal(`Road ${road} bends too sharply at s=${s} for a ramp.`)
  const ramp = layRoad(edit, {
    id: given.id,
    name: `${name} ramp`,
    ...trafficOf(whole),
    section: oneWay(whole.kerb, lanesLike(from, [lane, ...flank(from, hand).verge])),
    extras: typeLike([from]),
    ...rampCourse(parting, lead, clear, signOf(hand) / radius, length, kind === 'entry', edit.revision),
  })
  requireRoom(edit.road(ramp))
  const branch: RoadEnd = { road: ramp, end: kind === 'exit' ? 'start' : 'end' }
  attach(edit, junction, [branch])

  if (type === 'direct') {
    openVerge(edit, onward, side, beyond)
    for (const other of [onward, branch]) {
      const [incoming, linked] = kind === 'exit' ? [trunk, other] : [other, trunk]
      const connection = {
        incomingRoad: incoming.road,
        connectingRoad: linked.road,
        contactPoint: linked.end,
        laneLinks: [],
      }
      edit.changeJunction(junction, (draft, model) => writeConnection(draft, model, undefined, connection))
    }
    rebuildDirect(edit, junction, false)
  } else {
    cutTo(edit, [beyond])
    layOutJunction(edit, { read: () => layoutOf(edit, junction), turns: ({ arms }) => forkTurns(arms) })
  }
  return { road: ramp, end: opposite(branch.end) }
}

function addSpeedLane(
  edit: Edit,
  { road: id, end }: RoadEnd,
  side: Hand,
  width: number,
  length: number,
  taper: number,
): void {
  const fork = sAt(edit.road(id), end)
  const back = (run: number): number => fork + (end === 'end' ? -run : run)
  const knots = [
    { s: back(length + taper), value: 0, slope: 0 },
    { s: back(length), value: width, slope: 0 },
    { s: fork, value: width, slope: 0 },
  ].sort((a, b) => a.s - b.s)
  reworkRoad(edit, id, ({ node }) => startSection(node, back(length + taper)))
  const pieces = knots.slice(1).map((knot, i) => hermite(knots[i]!, knot))
  rearrange(edit, id, (rows) =>
    inSeries(
      rowsBetween(rows, knots[0]!.s, knots[2]!.s).map((row) => {
        const place = row.section[side].findLastIndex(({ type }) => isDrivable(type)) + 2
        const lane = insertLane(row, signOf(side) * place, { type: 'driving', width }, edit.revision)
        writeRowWidth(row, lane, pieces)
        return lane
      }),
    ),
  )
}

/** With no junction area to hold the gore, the main road's verge opens as the ramp moves away. */
function openVerge(edit: Edit, { road: id, end }: RoadEnd, side: Hand, beyond: Arm): void {
  if (sectionAtEnd(beyond.model, end) !== beyond.section)
    throw new Refusal(
      'A lane section of the main road starts inside the gore. Move the ramp, or use a common junction.',
    )
  const fork = sAt(beyond.model, end)
  rearrange(edit, id, (rows) => {
    const row = rows.at(end === 'start' ? 0 : -1)!
    const lanes = row.section[side]
    for (const lane of lanes.slice(lanes.findLastIndex(({ type }) => isDrivable(type)) + 1)) {
      const { value } = knotAt(lane.widths, beyond.s)
      const knots = [
        { s: fork, value: 0, slope: 0 },
        { s: beyond.s, value, slope: (2 * value) / (beyond.s - fork) },
      ].sort((a, b) => a.s - b.s)
      writeRowWidth(
        row,
        lane.node,
        through(lane.widths.length ? lane.widths : [constant(lane.s, 0)], knots, row.section.end),
      )
    }
  })
}
