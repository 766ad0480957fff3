import { z } from 'zod'
import { fitCubic, fitPoses } from '../../geometry/fit-poses'
import { joinWithRadius } from '../../geometry/join-poses'
import type { Segment } from '../../model/plan-view'
import { Refusal } from '../../refusal'
import { defineAction, roadEnd } from '../action'
import { anchorsOf, layBetween, newRoad } from './continue-road'

export const joinRoads = defineAction({
  name: 'join-roads',
  help: 'Fits a new road between two free ends, as a clothoid, and links it. Its height and lanes blend from one to the other.',
  parameters: {
    from: roadEnd.describe('The end that it starts on.'),
    to: roadEnd.describe('The end that it finishes on.'),
    radius: z.number().positive().optional().describe('Makes it of straights and arcs of this radius, in metres.'),
    ...newRoad,
  },
  run(edit, { from, to, radius, ...given }) {
    if (radius && given.curve === 'spline') throw new Refusal('A spline has no "radius".')
    const anchors = anchorsOf(edit, from, to)
    const [first, last] = [anchors.start!.pose, anchors.end!.pose]
    const free = (): Segment[] => (given.curve === 'spline' ? [fitCubic(first, last)] : fitPoses(first, last))
    layBetween(edit, radius ? joinWithRadius(first, last, radius) : free(), anchors, given)
  },
})
