import { z } from 'zod'
import { FIRST_GROUP_REVISION } from '../../catalogue/revisions'
import { apart, type Vertex } from '../../geometry/polygon'
import { toLocal, wrapAngle } from '../../geometry/pose'
import type { RoadEnd } from '../../model/end'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import { defineAction, id } from '../action'
import type { Edit } from '../edit'
import { arriving, cutBack, flank, leaving, totalWidth, type Arm, type Turn } from '../layout/arm'
import { signOf } from '../layout/connector'
import { ease } from '../layout/course'
import { armsOf, commonLayout } from '../layout/layout'
import { abreast } from '../layout/movements'
import { ArmTooShort } from '../layout/setbacks'
import { drivingLanes } from '../records/cross-section'
import { layRoad } from '../records/new-road'
import { lowestLimit, typeLike } from '../records/speeds'
import { freshIds } from '../references/references'
import { buildJunction } from './build'
import { dissolve } from './dissolve'
import { cutTo } from './make-room'
import { armEnds } from './parameters'
import { inheritRecords } from './ring-records'
import { lanesLike, oneWay, trafficOf } from './side-road'

/** Metres. */
const USUAL_ISLAND = 13
const ENTRY_RADIUS = 8
const CUT_STEP = 0.5
/** The part of the angle between two arms that their junctions may take. */
const JUNCTIONS_SHARE = 0.7
const ISLAND = [
  { type: 'shoulder', width: 0.5 },
  { type: 'median', width: 3, height: 0.12 },
]

export const makeRoundabout = defineAction({
  name: 'make-roundabout',
  help: 'Puts a roundabout in place of a junction, or between road ends.',
  parameters: {
    junction: id.optional().describe('The id of the junction to replace.'),
    ends: armEnds.optional().describe('The road ends to join, where there is no junction yet.'),
    name: z.string().default('Roundabout').describe('The name of the ring, its junctions and their group.'),
    radius: z
      .number()
      .min(8)
      .max(500)
      .optional()
      .describe("The radius of the ring's inner edge, in metres. By default, what the arms need."),
    lanes: z.int().min(1).max(4).default(1).describe('The number of lanes in the ring.'),
    width: z.number().min(2).max(10).default(5).describe('The width of each, in metres.'),
  },
  run(edit, { junction, ends, name, radius, lanes, width }) {
    if ((junction === undefined) === !ends) throw new Refusal('A roundabout needs either "junction" or "ends".')
    const old = junction === undefined ? undefined : commonLayout(edit, junction)
    const given = ends ?? old!.arms
    if (given.length < 3) throw new Refusal('A roundabout needs three or more arms.')
    const replaced = old && dissolve(edit, old)
    const uncut = armsOf(edit, given)
    const centre = meetingPoint(uncut)
    const island = radius ?? islandFor(uncut, lanes * width)
    const outer = island + lanes * width
    const outsideRing = uncut.map((arm) => outside(arm, centre, outer))
    cutTo(edit, outsideRing)

    const first = uncut[0]!
    const { kerb } = first
    const way = -signOf(kerb)
    const spokes = armsOf(edit, given)
      .map((arm) => ({ arm, ...landing(arm, centre, outer) }))
      .sort((a, b) => way * (a.bearing - b.bearing))
    const speed = lowestLimit(spokes.flatMap(({ arm }) => arriving(arm).map(({ lane }) => ({ ...arm, lane }))))
    const carriageway = drivingLanes(0, lanes, width).right.map((lane) => ({ ...lane, speed }))
    const ring = spokes.map(({ arm, bearing, z }, i) => {
      const next = spokes[(i + 1) % spokes.length]!
      const length = island * (Math.PI + wrapAngle(way * (next.bearing - bearing) - Math.PI))
      if (!(length > 1)) throw new Refusal(`Roads ${arm.road} and ${next.arm.road} reach the ring at the same place.`)
      const [x, y] = [centre.x + island * Math.cos(bearing), centre.y + island * Math.sin(bearing)]
      const hdg = wrapAngle(bearing + (way * Math.PI) / 2)
      const side = [...carriageway, ...lanesLike(arm, flank(arm, kerb).verge)]
      return layRoad(edit, {
        name,
        ...trafficOf(first),
        segments: [{ x, y, hdg, length, shape: { kind: 'arc', curvature: way / island } }],
        section: oneWay(kerb, side, ISLAND),
        elevation: [ease(z, next.z, length)],
        extras: typeLike(spokes.map((each) => each.arm)),
      })
    })
    const junctions = spokes.map(({ arm }, i) => {
      const meeting: RoadEnd[] = [{ road: ring.at(i - 1)!, end: 'end' }, arm, { road: ring[i]!, end: 'start' }]
      try {
        return buildJunction(edit, meeting, { name, radius: ENTRY_RADIUS, turns: ringTurns })
      } catch (error) {
        if (!(error instanceof ArmTooShort && ring.includes(error.road))) throw error
        throw new Refusal(`A ring of ${island.toFixed(1)} m has no room for road ${arm.road} beside its neighbours.`)
      }
    })
    group(edit, name, junctions)
    if (old) inheritRecords(edit, old, junctions, ring)
    replaced?.(spokes.map(({ arm }, i) => ({ arm, junction: junctions[i]! })))
  },
})

function ringTurns([before, arm, after]: Arm[]): Turn[] {
  const [round, entries, exits] = [arriving(before!), arriving(arm!), leaving(arm!)]
  return [
    ...abreast(before!, after!),
    ...abreast(before!, arm!, round.slice(-exits.length), exits),
    ...abreast(arm!, after!, entries, leaving(after!).slice(-entries.length)),
  ]
}

/** The point nearest to all the arms' lines. */
function meetingPoint(arms: Arm[]): Vertex {
  const [origin] = arms as [Arm]
  let [xx, xy, yy, bx, by] = [0, 0, 0, 0, 0]
  for (const { x, y, hdg } of arms) {
    const [nx, ny] = [-Math.sin(hdg), Math.cos(hdg)]
    const offset = nx * (x - origin.x) + ny * (y - origin.y)
    ;[xx, xy, yy, bx, by] = [xx + nx * nx, xy + nx * ny, yy + ny * ny, bx + nx * offset, by + ny * offset]
  }
  const determinant = xx * yy - xy * xy
  if (determinant < 0.05) throw new Refusal('These roads run side by side, so they have no centre for a roundabout.')
  return { x: origin.x + (yy * bx - xy * by) / determinant, y: origin.y + (xx * by - xy * bx) / determinant }
}

/** The usual radius, or more where wide or close arms need it. */
function islandFor(arms: Arm[], carriageway: number): number {
  const half = (arm: Arm): number => totalWidth(arm.lanes.filter(({ drivable }) => drivable)) / 2
  const needs = arms.flatMap((a, i) =>
    arms.slice(0, i).map((b) => {
      const angle = (JUNCTIONS_SHARE * Math.abs(wrapAngle(a.hdg - b.hdg))) / 2
      return ((half(a) + half(b)) / 2 + ENTRY_RADIUS) / Math.sin(Math.max(angle, 0.15)) - ENTRY_RADIUS - carriageway
    }),
  )
  return Math.ceil(Math.max(USUAL_ISLAND, ...needs))
}

function outside(given: Arm, centre: Vertex, radius: number): Arm {
  let arm = given
  while (apart(arm, centre) < radius) {
    arm = cutBack(arm, CUT_STEP)
    if (arm.s < CUT_STEP || arm.s > arm.model.length - CUT_STEP)
      throw new Refusal(`Road ${arm.road} is too short to reach out of the ring.`)
  }
  return arm
}

/** Where an arm, carried straight on, reaches the ring. */
function landing(arm: Arm, centre: Vertex, radius: number): { bearing: number; z: number } {
  const { x, y } = toLocal(arm, { ...centre, hdg: 0 })
  if (Math.abs(y) > 0.8 * radius || x < 0)
    throw new Refusal(`Road ${arm.road} does not point at the middle of the roundabout.`)
  const run = x - Math.sqrt(radius ** 2 - y ** 2)
  const bearing = Math.atan2(arm.y + run * Math.sin(arm.hdg) - centre.y, arm.x + run * Math.cos(arm.hdg) - centre.x)
  return { bearing, z: flank(arm, arm.kerb).last.left.z }
}

function group(edit: Edit, name: string, junctions: string[]): void {
  if (edit.revision < FIRST_GROUP_REVISION) return
  const members = junctions.map((junction) => element('junctionReference', { junction }))
  edit.add(element('junctionGroup', { name, id: freshIds(edit.doc, 'junctionGroup')(), type: 'roundabout' }, members))
}
