// Set LANEWRIGHT_SEEDS to try more maps.
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { movesBetween } from '../../src/shared/heal/moves'
import { ENDS, LINK_AT } from '../../src/shared/model/end'
import { sAt, type Road } from '../../src/shared/model/road'
import { roadsOf } from '../junction/support'
import { unlessRefused } from '../support/edited'
import { seeded } from '../support/seeded'
import { cubic, lane, map, road, section, tag } from '../support/tiny-map'
import { healed, movementsIn } from './healed'

const SEEDS = Number(process.env.LANEWRIGHT_SEEDS ?? 16)
/** Metres. A road that bends back into line swings its outer edge a little along itself. */
const LEEWAY = 0.02

const lanes = (from: boolean, to: boolean) =>
  [1, -1, -2].map((id) => lane(id, { from: from ? id : undefined, to: to ? id : undefined }))
const climbing = (z: number) => tag('elevationProfile', {}, cubic('elevation', { s: 0 }, z, 0.05))
const chain = map(
  road('1', { segments: [60], to: '2 start', lanes: lanes(false, true), profiles: climbing(0) }),
  road('2', {
    at: [60, 0],
    segments: [40],
    from: '1 end',
    to: '3 start',
    sections: [section(0, ...lanes(true, true)), section(25, ...lanes(true, true))],
    profiles: climbing(3),
  }),
  road('3', {
    at: [100, 0],
    segments: [
      [20, 0, 0.02],
      [30, 0.02],
    ],
    from: '2 end',
    lanes: lanes(true, false),
    profiles: climbing(5),
  }),
)
const MAPS = [
  parseDocument(chain),
  parseDocument(chain.replace('revMinor="7"', 'revMinor="4"')),
  ...['t-junction', 'crossroads', 'roundabout', 'highway-ramp'].map((name) => buildTemplate(name)),
]

/** Each moves a road by about `size`, in a direction that `random` picks. */
const DAMAGE: Record<string, (road: Road, size: number, random: () => number) => object> = {
  shift({ id }, size, random) {
    const angle = 2 * Math.PI * random()
    return { action: 'move-road', road: id, dx: size * Math.cos(angle), dy: size * Math.sin(angle) }
  },
  lift: ({ id }, size, random) => ({ action: 'move-road', road: id, dz: random() < 0.5 ? size : -size }),
  bend(road, size, random) {
    const [end, angle] = [ENDS[Math.floor(2 * random())]!, 2 * Math.PI * random()]
    const { x, y, hdg } = referencePose(road, sAt(road, end))
    const to = { x: x + (size / 2) * Math.cos(angle), y: y + (size / 2) * Math.sin(angle) }
    return { action: 'move-road-end', road: road.id, end, ...to, hdg: hdg + (size * (random() - 0.5)) / 10 }
  },
  widen: ({ id, sections }, size) => {
    const [own] = [...sections[0]!.right, ...sections[0]!.left]
    return { action: 'set-lane-width', road: id, section: 0, lane: own!.id, width: own!.widths[0]!.a + size }
  },
}

const furthest = (from: MapDocument, to: MapDocument) => movesBetween(from, to)[0]?.metres ?? 0

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'a shifted, bent and unlinked map gets its movements back, and strays no further than it had: seed %i',
  async (seed) => {
    const random = seeded(seed)
    const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!
    const sound = MAPS[seed % MAPS.length]!
    const victim = pick(roadsOf(sound))
    const harm = pick(Object.values(DAMAGE))(victim, 0.15 + 0.3 * random(), random)
    const [unlinked, end] = [pick(roadsOf(sound)), pick(ENDS)]
    const unlink = { action: 'remove-element', in: { element: 'road', id: unlinked.id }, path: `link/${LINK_AT[end]}` }
    const moved = unlessRefused(sound, harm) ?? sound
    const damaged = unlessRefused(moved, unlink) ?? moved
    const damage = furthest(sound, damaged)

    const { repairs, left, titles } = await healed(textOf(damaged), { within: Math.max(0.5, damage) })
    const doc = applyActions(
      damaged,
      repairs.flatMap(({ actions }) => actions),
    )
    const story = [JSON.stringify([harm, unlink]), ...titles].join('; ')
    expect(
      left.map(({ finding, reason }) => `${finding.message} ${reason}`),
      story,
    ).toEqual([])
    expect(movementsIn(doc), story).toEqual(movementsIn(sound))
    expect(furthest(sound, doc), story).toBeLessThan(damage + LEEWAY)
  },
  30_000,
)
