import { toNumber } from '../../../xml/node'
import { metres } from '../../words'
import { signalsAndReferencesIn } from './contents'
import { hazard } from './hazard'

/** Metres. Within this it is at the end, and only its station was rounded. Further off, it may belong on the next road. */
const SLACK = 0.1
/** Metres beyond the end that esmini lets pass. */
const ROUNDING = 1e-6

export const signalOffRoad = hazard({
  name: 'signal-off-road',
  title: 'A signal before the start or beyond the end',
  help: 'Readers look for the road at the s of a signal, and allow for next to no rounding.',
  severity: 'error',
  needs: 'roadside',
  *find(subject) {
    const { length } = subject.road!
    for (const node of signalsAndReferencesIn(subject)) {
      const s = toNumber(node.attrs.s)
      if (!(s < 0 || s > length + ROUNDING)) continue
      const [variant, end, to] = s < 0 ? ['before', 'start', 0] : ['beyond', 'end', length]
      const off = Math.abs(s - to)
      const choice = off > SLACK
      const mend = { title: `${choice ? 'Move' : 'Round'} it to the road's ${end}`, choice, values: { s: to } }
      yield { variant, node, attribute: 's', fact: `stands ${metres(off)} ${variant} the road's ${end}`, mend }
    }
  },
})
