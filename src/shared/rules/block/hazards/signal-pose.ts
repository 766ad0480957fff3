import { inForce } from '../../../geometry/cubic'
import { centreOf, laneEdges, widthOf } from '../../../geometry/lane-edges'
import { governsTraffic, readSignals } from '../../../model/signals'
import { metres } from '../../words'
import { hazard } from './hazard'

/** In lane widths from the lane's middle. */
const CLEARANCE = 0.7
/** Metres. A signal that is lower stands on the ground. */
const RAISED = 1

export const signalPose = hazard({
  name: 'signal-pose',
  title: "A signal's model will stand otherwise",
  help: 'CARLA turns a model by `hOffset` but not by `orientation`, lifts the whole of it by `zOffset`, and moves it away from the lanes. Changing those values would misplace the signal in every other reader, so there is no fix.',
  severity: 'warning',
  needs: 'roadside',
  *find({ road }) {
    if (!road!.sections.length) return
    for (const { node, orientation, hOffset, zOffset, s, t, inertial } of readSignals(road!.node)) {
      if (inertial || !governsTraffic(node)) continue
      if (orientation === '-' && Math.cos(hOffset) > 0)
        yield { variant: 'against-s', node, attribute: 'orientation', fact: 'has orientation "-"' }
      if (zOffset >= RAISED)
        yield { variant: 'raised', node, attribute: 'zOffset', fact: `has a zOffset of ${metres(zOffset)}` }
      const near = laneEdges(road!, inForce(road!.sections, s)!, s).find(
        (edges) =>
          ['driving', 'shoulder'].includes(edges.lane.type) &&
          Math.abs(t - centreOf(edges)) < CLEARANCE * widthOf(edges),
      )
      if (near)
        yield {
          variant: 'near-lane',
          node,
          attribute: 't',
          fact: `stands within ${CLEARANCE} lane widths of the middle of lane ${near.lane.id}`,
        }
    }
  },
})
