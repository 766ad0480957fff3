import type { ActionCall } from '../../finding'
import { carriesTraffic, meet } from './measure'
import { connectionTarget } from './connection-report'
import type { NetworkRule, Report } from './rule'
import { claimPlace } from './seam'
import { isBeingMended, laneName, seamReport } from './seam-report'
import { capitalised, connectionName, connectionPlace } from './words'

export const connectionLaneMissing: NetworkRule = {
  name: 'connection-lane-missing',
  title: 'Connection leaves out a lane',
  help: "A connecting road's lane continues an arriving lane, but the connection has no laneLink into it, so no vehicle enters it.",
  severity: 'warning',
  asam: [],
  seam(seam, scene) {
    const listing = seam.listings[0]
    if (seam.kind !== 'junction' || !listing) return undefined
    const listed = seam.claims.filter((claim) => claim.listing)
    return seam.pairs
      .filter(({ a, b }) => a.departs && b.arrives && carriesTraffic(a) && carriesTraffic(b))
      .filter(
        ({ a, b }) =>
          !listed.some(({ from, to }) => from === a || to === a) && !isBeingMended(seam, a) && !isBeingMended(seam, b),
      )
      .map(({ a, b, claims }): Report => {
        const add: ActionCall = {
          action: 'add-element',
          ...connectionTarget(listing),
          xml: `<laneLink from="${b.lane}" to="${a.lane}"/>`,
        }
        return seamReport(seam, [a], {
          message: `${capitalised(connectionName(listing))} does not link ${laneName(seam.b, b.lane)} to ${laneName(seam.a, a.lane)}, which continues it.`,
          place: connectionPlace(listing),
          related: claimPlace(claims[0]!),
          fixes: [
            {
              title: 'Add the lane link',
              safe: meet(a, b, scene) && !listed.some(({ fault }) => fault),
              actions: [add],
            },
          ],
        })
      })
  },
}
