import type { ActionCall } from '../../finding'
import { carriesTraffic } from '../../network/lane-end'
import { laneLinkPlace } from '../../network/resolve/boundary'
import { meet } from '../../network/resolve/fit'
import { connectionTarget } from './connection-report'
import { boundaryReport, isBeingMended, laneName } from './lane-link-report'
import type { NetworkRule, Report } from './rule'
import { capitalised, connectionName, connectionPlace } from './words'

export const connectionLaneMissing: NetworkRule = {
  name: 'connection-lane-missing',
  title: 'Connection leaves out a lane',
  help: "A connecting road's lane continues an arriving lane, but the connection has no laneLink into it, so no vehicle enters it.",
  severity: 'warning',
  asam: [],
  boundary(boundary, scene) {
    const connection = boundary.connections[0]
    if (boundary.kind !== 'junction' || !connection) return undefined
    const listed = boundary.links.filter((link) => link.connection)
    return boundary.pairs
      .filter(({ a, b }) => a.departs && b.arrives && carriesTraffic(a) && carriesTraffic(b))
      .filter(
        ({ a, b }) =>
          !listed.some(({ from, to }) => from === a || to === a) &&
          !isBeingMended(boundary, a) &&
          !isBeingMended(boundary, b),
      )
      .map(({ a, b, links }): Report => {
        const add: ActionCall = {
          action: 'add-element',
          ...connectionTarget(connection),
          xml: `<laneLink from="${b.lane}" to="${a.lane}"/>`,
        }
        return boundaryReport(boundary, [a], {
          message: `${capitalised(connectionName(connection))} does not link ${laneName(boundary.b, b.lane)} to ${laneName(boundary.a, a.lane)}, which continues it.`,
          place: connectionPlace(connection),
          related: laneLinkPlace(links[0]!),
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
