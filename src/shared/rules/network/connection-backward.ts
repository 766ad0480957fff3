import { flows } from '../../network/lane-end'
import { ASAM } from './asam'
import { isBackward, laneLinkReport, laneLinkText, removeLaneLink } from './lane-link-report'
import { isDriven } from './misfit'
import type { NetworkRule } from './rule'

export const connectionBackward: NetworkRule = {
  name: 'connection-backward',
  title: 'Connection against the traffic',
  help: 'A connection links lanes whose traffic leaves the junction there. From OpenDRIVE 1.8 it may list only ways in; before, it is mentioned only where a connection has no way in at all.',
  severity: 'warning',
  asam: [ASAM.oneLink],
  boundary(boundary, { revision }) {
    if (!boundary.links.some((link) => isBackward(link, boundary))) return undefined
    const listed = boundary.pairs
      .filter((pair) => isDriven(pair) && flows(pair.a, pair.b))
      .flatMap(({ links }) => links.filter(({ connection }) => connection))
    const backward = listed.filter((link) => isBackward(link, boundary))
    if (revision < 8 && backward.length < listed.length) return undefined
    return backward.slice(0, revision < 8 ? 1 : undefined).map((link) =>
      laneLinkReport(boundary, link, {
        message: `${laneLinkText(link)}, but in ${boundary.a.road.rule === 'LHT' ? 'left' : 'right'}-hand traffic these lanes lead out of the junction.`,
        severity: revision < 8 ? 'info' : 'warning',
        asam: revision < 8 ? [] : undefined,
        fixes: [removeLaneLink(link)],
      }),
    )
  },
}
