import { FIRST_MULTIPLE_LINKS_REVISION } from '../../catalogue/revisions'
import { LINK_AT } from '../../model/end'
import { ASAM } from './asam'
import { carriesTraffic, flows, hasWidth, meet } from './measure'
import { isDriven } from './misfit'
import type { NetworkRule, Report, Scene } from './rule'
import { claimPlace, type Pair, type Seam } from './seam'
import { claimText, isBeingMended, lanePlace, removeClaim, seamReport, stateLane } from './seam-report'

export const laneLinkOneWay: NetworkRule = {
  name: 'lane-link-one-way',
  title: 'One-way lane link',
  help: 'A lane, or a connection, names a lane that does not name it back. Simulators follow the links of the lane that they are on.',
  severity: 'error',
  asam: [ASAM.laneLinks],
  // Lanes that are silent along with their road are mended with it.
  seam: (seam, scene) => (seam.settled ? oneWayLinks(seam, scene) : undefined),
}

export function oneWayLinks(seam: Seam, scene: Scene): Report[] {
  if (seam.kind !== 'road' && seam.kind !== 'junction') return []
  return seam.pairs.map((pair) => unanswered(seam, pair, scene)).filter((report) => report !== undefined)
}

function unanswered(seam: Seam, pair: Pair, scene: Scene): Report | undefined {
  const claim = pair.claims[0]!
  // An arm's lanes state no links at a junction, so only the connecting road's can be silent.
  const ownSilent = !pair.claims.some(({ side, listing }) => side === seam.a && !listing)
  if (!ownSilent && (seam.kind === 'junction' || pair.claims.some(({ side }) => side === seam.b))) return undefined
  const [side, silent, speaker] = ownSilent ? [seam.a, pair.a, pair.b] : [seam.b, pair.b, pair.a]
  if (isBeingMended(seam, silent) || !hasWidth(silent) || !hasWidth(speaker)) return undefined

  const alone = !silent.links.length
  const agree = !isDriven(pair) || flows(silent, speaker)
  const safe =
    alone &&
    agree &&
    meet(silent, speaker, scene) &&
    seam.pairs.filter(({ a, b }) => a === silent || b === silent).length === 1
  const add = {
    title: `Make lane ${speaker.lane} a ${LINK_AT[side.end]} of lane ${silent.lane}`,
    safe,
    actions: [stateLane(side, silent, { add: speaker.lane })],
  }
  const possible = alone || scene.revision >= FIRST_MULTIPLE_LINKS_REVISION
  const answer = alone ? `has no ${LINK_AT[side.end]}` : `names lane ${silent.links.join(' and ')}`
  return seamReport(seam, [silent], {
    message: `${claimText(claim)}, but lane ${silent.lane} of road ${side.road.id} ${answer}.`,
    severity: alone && carriesTraffic(silent) && carriesTraffic(speaker) && seam.kind === 'road' ? 'error' : 'warning',
    asam: seam.kind === 'road' ? undefined : [],
    place: lanePlace(side, silent),
    related: claimPlace(claim),
    fixes: [...(possible ? [add] : []), removeClaim(claim)],
  })
}
