import type { XmlNode } from '../../../xml/node'
import { andMore } from '../../words'
import type { BlockRule } from '../rule'
import { placedIn } from '../placed'

const SINCE = 7
const TYPE = 'road.signal.signal_type'
const COUNTRY = 'road.signal.use_country_code'

export const signalType: BlockRule = {
  name: 'signal-type',
  title: 'A signal that cannot be looked up',
  help: "A signal's type and subtype mean something only in a country's catalogue, so from 1.7 it must give all three.",
  severity: 'warning',
  asam: [TYPE, COUNTRY],
  needs: 'roadside',
  check(subject, report) {
    if (subject.revision < SINCE) return
    const signals = placedIn(subject, 'signals').filter(({ name }) => name === 'signal')
    if (!signals.length) return
    const refused = new Set(subject.violations.map((each) => `${each.node.start} ${'name' in each && each.name}`))
    const lacks = (node: XmlNode, name: string): boolean =>
      !node.attrs[name]?.trim() && !refused.has(`${node.start} ${name}`)
    for (const attribute of ['type', 'subtype', 'country']) {
      const nodes = signals.filter((node) => lacks(node, attribute))
      if (!nodes[0]) continue
      const message = `${subject.describe(nodes[0])} gives no ${attribute}.${andMore(nodes.length)}`
      report({ message, node: nodes[0], attribute, asam: [attribute === 'country' ? COUNTRY : TYPE] })
    }
  },
}
