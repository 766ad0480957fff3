import { ASAM } from './asam'
import { flows } from './measure'
import { isDriven } from './misfit'
import type { NetworkRule } from './rule'
import { claimReport, claimText, isBackward, removeClaim } from './seam-report'

export const connectionBackward: NetworkRule = {
  name: 'connection-backward',
  title: 'Connection against the traffic',
  help: 'A connection links lanes whose traffic leaves the junction there. From OpenDRIVE 1.8 it may list only ways in; before, it is mentioned only where a connection has no way in at all.',
  severity: 'warning',
  asam: [ASAM.oneLink],
  seam(seam, { revision }) {
    if (!seam.claims.some((claim) => isBackward(claim, seam))) return undefined
    const listed = seam.pairs
      .filter((pair) => isDriven(pair) && flows(pair.a, pair.b))
      .flatMap(({ claims }) => claims.filter(({ listing }) => listing))
    const backward = listed.filter((claim) => isBackward(claim, seam))
    if (revision < 8 && backward.length < listed.length) return undefined
    return backward.slice(0, revision < 8 ? 1 : undefined).map((claim) =>
      claimReport(seam, claim, {
        message: `${claimText(claim)}, but in ${seam.a.road.rule === 'LHT' ? 'left' : 'right'}-hand traffic these lanes lead out of the junction.`,
        severity: revision < 8 ? 'info' : 'warning',
        asam: revision < 8 ? [] : undefined,
        fixes: [removeClaim(claim)],
      }),
    )
  },
}
