import { z } from 'zod'
import { FIRST_DIRECT_REVISION } from '../../catalogue/revisions'
import { clamp } from '../../clamp'
import { constant, hermite, knotAt, through } from '../../geometry/pieces'
import { opposite, type End, type RoadEnd } from '../../model/end'
import { isDrivable } from '../../model/lanes'
import { sAt, sectionAtEnd } from '../../model/road'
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
import { addJunction, attach, layOutJunction } from './build'
import { writeConnection } from './connections'
import { cutTo } from './make-room'
import { newJunctionId } from './parameters'
import { rampCourse } from './ramp-course'
import { rebuildDirect } from './rebuild-direct'
import { lanesLike, oneWay, trafficOf } from './side-road'

/** Metres of gore for each metre of its width, at the least. This keeps a tight ramp from leaving at a sharp angle. */
const GORE_RUN = 8

const metres = (least: number, usual: number, help: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(least).max(10_000).default(usual).describe(`${help}, in metres.`)

export const addRamp = defineAction({
  name: 'add-ramp',
  help: 'Splits a road and adds an exit or entry ramp, with a tapered lane in which to slow down or speed up.',
  parameters: {
    road: id.describe('The id of the main road.'),
    s: z.number().describe('Where the ramp parts from the main road, or meets it.'),
    kind: z.enum(['exit', 'entry']).describe('Whether traffic leaves the main road or joins it.'),
    side: z
      .enum(['left', 'right'])
      .optional()
      .describe('The side of the main road. By default, the one driven along s.'),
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
  },
  run(edit, { road, s, kind, type, laneLength, taper, length, radius, ...given }) {
    const main = soundRoad(edit, road)
    if (type === 'direct' && edit.revision < FIRST_DIRECT_REVISION)
      throw new Refusal(`OpenDRIVE 1.${edit.revision} has no direct junctions. They came with 1.7.`)
    const whole = armAt(main, 'end', clamp(s, 0, main.length))
    const { kerb } = whole
    const side = given.side ?? kerb
    const { arrives, departs } = flank(whole, side).last
    const alongS = arrives === departs ? side === kerb : arrives
    // The trunk carries the added lane, and ends at the fork. `hand` is the ramp's side as seen from there.
    const end: End = alongS === (kind === 'exit') ? 'end' : 'start'
    const [away, hand] = end === 'end' ? [1, side] : [-1, otherHand(side)]
    const { last, verge } = flank(armAt(main, end, whole.s), hand)
    if (!last.drivable || Math.sign(last.id) !== signOf(side))
      throw new Refusal(`Road ${road} has no driving lane on its ${side} at s=${s}.`)
    const nose = Math.max(1, totalWidth(verge))
    const gore = Math.max(Math.sqrt(2 * radius * nose), GORE_RUN * nose)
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
    addSpeedLane(edit, trunk, side, last.width, laneLength, taper)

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
      section: oneWay(kerb, lanesLike(from, [lane, ...flank(from, hand).verge])),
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
  },
})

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
