import { z } from 'zod'
import { cornersOf } from '../../geometry/simplify'
import { Refusal } from '../../refusal'
import { element } from '../../xml/node'
import { defineAction } from '../action'
import { newId, road } from '../parameters'
import { extent, groundAt, lanesAt, tidy } from '../records/lanes-at'
import { requireStation } from '../references/stations'
import { across, addItem, roadAt } from './placing'

/** Metres. */
const [CLEARANCE, HEIGHT, WIDTH] = [0.3, 0.75, 0.1]
/** The edge is probed at this step, and the rail strays no further from it than this. */
const [STEP, STRAY] = [2, 0.05]

interface Post {
  s: number
  t: number
  z: number
}

export const addGuardRail = defineAction({
  name: 'add-guard-rail',
  help: "Runs a guard rail along a road's edge, following it where lanes open and close.",
  parameters: {
    road,
    side: z.enum(['left', 'right']).default('right').describe('The edge, looking along s.'),
    from: z.number().default(0).describe('The s at which it starts.'),
    to: z.number().optional().describe("The s at which it ends. Without it, the road's end."),
    t: across.optional().describe('Metres to the left of the reference line, in place of following an edge.'),
    id: newId('object'),
  },
  movesNothing: true,
  run(edit, { road: id, side, from, ...given }) {
    const road = roadAt(edit, id, from)
    const { to = road.length } = given
    requireStation(road, to)
    if (to <= from) throw new Refusal('"to" must lie beyond "from".')
    const count = Math.min(5000, Math.ceil((to - from) / STEP))
    const posts = Array.from({ length: count + 1 }, (_, i): Post => {
      const s = i === count ? to : i ? tidy(from + ((to - from) * i) / count) : from
      const [right, left] = extent(lanesAt(road, s))
      const t = given.t ?? tidy(side === 'left' ? left + CLEARANCE : right - CLEARANCE)
      return { s, t, z: tidy(groundAt(road, s, t)) }
    })
    // The schema of 1.5 allows an object one repeat only.
    const stretches = straightened(posts)
    const groups = edit.revision === 5 ? stretches.map((each) => [each]) : [stretches]
    groups.forEach((group, i) => {
      const repeats = group.map(([a, b]) =>
        element('repeat', {
          s: a.s,
          length: b.s - a.s,
          distance: 0,
          tStart: a.t,
          tEnd: b.t,
          heightStart: HEIGHT,
          heightEnd: HEIGHT,
          zOffsetStart: a.z,
          zOffsetEnd: b.z,
          widthStart: WIDTH,
          widthEnd: WIDTH,
        }),
      )
      const [{ s, t, z }] = group[0]!
      const values = {
        name: 'Guard rail',
        type: 'barrier',
        subtype: 'guardRail',
        s,
        t,
        zOffset: z,
        height: HEIGHT,
        length: group.at(-1)![1].s - s,
        width: WIDTH,
      }
      addItem(edit, id, 'object', i ? undefined : given.id, values, repeats)
    })
  },
})

function straightened(posts: Post[]): [Post, Post][] {
  const corners = cornersOf(
    posts.map(({ s, t, z }) => ({ s, values: [t, z] })),
    STRAY,
  )
  return corners.slice(1).map((last, i) => [posts[corners[i]!]!, posts[last]!])
}
