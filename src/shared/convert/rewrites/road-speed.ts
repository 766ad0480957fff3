// In 1.4 a road's speed limit is a whole number. One that is not, such as 13.89 m/s, usually is in another unit.
import { put } from '../../actions/tree'
import { metresPerSecond } from '../../model/lane-records'
import { detached, toNumber } from '../../xml/node'
import { withoutLead } from '../kept/format'
import type { Rewrite } from './rewrite'

export const roadSpeed: Rewrite = {
  visitors: ({ to }) =>
    to < 5
      ? {
          speed(node, rewriting, parent) {
            const max = toNumber(node.attrs.max)
            if (parent.name !== 'type' || !(max > 0) || Number.isInteger(max)) return
            const [kmh, mph] = ['km/h', 'mph'].map((unit) => {
              const exact = metresPerSecond(max, node.attrs.unit) / metresPerSecond(1, unit)
              return { unit, max: Math.round(exact), off: Math.abs(exact - Math.round(exact)) / exact }
            })
            const nearest = mph!.off < kmh!.off / 2 ? mph! : kmh!
            // The two come back together or not at all.
            const standIn = put(withoutLead(detached(node)), { max: nearest.max, unit: nearest.unit })
            rewriting.replace(parent, [node], [standIn])
          },
        }
      : undefined,
}
