import { FIRST_MULTIPLE_LINKS_REVISION } from '../../catalogue/revisions'
import { hasWidth } from '../../geometry/lane-edges'
import { LINK_AT } from '../../model/end'
import { carriesTraffic, flows } from '../../network/lane-end'
import { laneLinkPlace, type BoundaryPair, type RoadBoundary } from '../../network/resolve/boundary'
import { meet } from '../../network/resolve/fit'
import { ASAM } from './asam'
import { boundaryReport, isBeingMended, laneLinkText, lanePlace, removeLaneLink, stateLane } from './lane-link-report'
import { isDriven } from './misfit'
import type { NetworkRule, Report, Scene } from './rule'

export const laneLinkOneWay: NetworkRule = {
  name: 'lane-link-one-way',
  title: 'One-way lane link',
  help: 'A lane, or a connection, names a lane that does not name it back. Simulators follow the links of the lane that they are on.',
  severity: 'error',
  asam: [ASAM.laneLinks],
  // Where the road link is missing too, its fix also adds the lane links.
  boundary: (boundary, scene) => (boundary.settled ? oneWayLinks(boundary, scene) : undefined),
}

export function oneWayLinks(boundary: RoadBoundary, scene: Scene): Report[] {
  if (boundary.kind !== 'road' && boundary.kind !== 'junction') return []
  return boundary.pairs.map((pair) => unanswered(boundary, pair, scene)).filter((report) => report !== undefined)
}

function unanswered(boundary: RoadBoundary, pair: BoundaryPair, scene: Scene): Report | undefined {
  const link = pair.links[0]!
  // An arm's lanes state no links at a junction, so only the connecting road's can be silent.
  const ownSilent = !pair.links.some(({ side, connection }) => side === boundary.a && !connection)
  if (!ownSilent && (boundary.kind === 'junction' || pair.links.some(({ side }) => side === boundary.b)))
    return undefined
  const [side, silent, speaker] = ownSilent ? [boundary.a, pair.a, pair.b] : [boundary.b, pair.b, pair.a]
  if (isBeingMended(boundary, silent) || !hasWidth(silent) || !hasWidth(speaker)) return undefined

  const alone = !silent.links.length
  const agree = !isDriven(pair) || flows(silent, speaker)
  const safe =
    alone &&
    agree &&
    meet(silent, speaker, scene) &&
    boundary.pairs.filter(({ a, b }) => a === silent || b === silent).length === 1
  const add = {
    title: `Make lane ${speaker.lane} a ${LINK_AT[side.end]} of lane ${silent.lane}`,
    safe,
    actions: [stateLane(side, silent, { add: speaker.lane })],
  }
  const possible = alone || scene.revision >= FIRST_MULTIPLE_LINKS_REVISION
  const answer = alone ? `has no ${LINK_AT[side.end]}` : `names lane ${silent.links.join(' and ')}`
  return boundaryReport(boundary, [silent], {
    message: `${laneLinkText(link)}, but lane ${silent.lane} of road ${side.road.id} ${answer}.`,
    severity:
      alone && carriesTraffic(silent) && carriesTraffic(speaker) && boundary.kind === 'road' ? 'error' : 'warning',
    asam: boundary.kind === 'road' ? undefined : [],
    variant: alone && side.road.junction !== undefined && isDriven(pair) ? 'connecting-road' : undefined,
    place: lanePlace(side, silent),
    related: laneLinkPlace(link),
    fixes: [...(possible ? [add] : []), removeLaneLink(link)],
  })
}
