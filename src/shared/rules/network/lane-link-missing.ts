import { unlinkedPairs, type RoadBoundary } from '../../network/resolve/boundary'
import { coincide } from '../../network/resolve/fit'
import { boundaryReport, laneName, lanePlace, stateLane } from './lane-link-report'
import type { NetworkRule, Report, Scene } from './rule'
import { capitalised } from './words'

export const laneLinkMissing: NetworkRule = {
  name: 'lane-link-missing',
  title: 'Lanes meet but are not linked',
  help: 'Two roads are linked, and a lane with traffic runs from one into the other, but no lane link says so. Traffic stops there.',
  severity: 'error',
  asam: [],
  boundary: (boundary, scene) => (boundary.settled ? missingLinks(boundary, scene) : undefined),
}

export function missingLinks(boundary: RoadBoundary, scene: Scene): Report[] {
  return unlinkedPairs(boundary, scene).map(([own, other]): Report => {
    const { a, b, kind } = boundary
    const actions = [stateLane(a, own, { add: other.lane })]
    if (kind === 'road') actions.push(stateLane(b, other, { add: own.lane }))
    return boundaryReport(boundary, [own], {
      message: `${capitalised(laneName(a, own.lane))} meets ${laneName(b, other.lane)}, but they are not linked.`,
      variant: kind === 'junction' ? 'connecting-road' : undefined,
      place: lanePlace(a, own),
      related: lanePlace(b, other),
      fixes: [{ title: 'Link the lanes', safe: coincide(own, other, scene), actions }],
    })
  })
}
