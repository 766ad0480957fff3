import { fitCubic, fitPoses } from '../../geometry/fit-poses'
import { defineAction, roadEnd } from '../action'
import { anchorsOf, layBetween, newRoad } from './continue-road'

export const joinRoads = defineAction({
  name: 'join-roads',
  help: 'Fits a new road between two free ends, as a clothoid, and links it. Its height and lanes blend from one to the other.',
  parameters: {
    from: roadEnd.describe('The end that it starts on.'),
    to: roadEnd.describe('The end that it finishes on.'),
    ...newRoad,
  },
  run(edit, { from, to, ...given }) {
    const anchors = anchorsOf(edit, from, to)
    const [first, last] = [anchors.start!.pose, anchors.end!.pose]
    layBetween(edit, given.curve === 'spline' ? [fitCubic(first, last)] : fitPoses(first, last), anchors, given)
  },
})
