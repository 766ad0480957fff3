import { children, type XmlNode } from '../../../xml/node'
import { quoted } from '../../words'
import { elementsIn } from './contents'
import { hazard, type Mend } from './hazard'

const KINDS = ['road', 'junction', 'connection', 'controller', 'signal', 'object'] as const
const PLACED = new Set(['signal', 'object', 'outline'])

export const idNotANumber = hazard({
  name: 'id-not-a-number',
  title: 'An id that is no whole number',
  help: 'The standard lets an id be any text, but some readers parse it as a 32-bit number, and take 0 where that fails. The fix keeps the old id in user data.',
  severity: 'error',
  *find({ root }) {
    for (const node of bearersIn(root)) {
      const { id } = node.attrs
      // Roads have unsigned ids.
      if (id === undefined || (/^\d+$/.test(id) && Number(id) < 2 ** (node.name === 'road' ? 32 : 31))) continue
      const kind = KINDS.find((each) => each === node.name)
      const fact = `has the id ${quoted(id)}, which is no whole number of 32 bits`
      yield {
        variant: node.name,
        node,
        attribute: 'id',
        who: `${kind === 'object' || !kind ? 'an' : 'a'} ${node.name}`,
        fact,
        mend: kind && numbering(kind),
      }
    }
  },
})

function bearersIn(root: XmlNode): XmlNode[] {
  const connections = children(root, 'connection')
  const placed = root.children
    .filter(({ name }) => name === 'signals' || name === 'objects')
    .flatMap((holder) => elementsIn(holder, PLACED).map(([node]) => node))
  // An only connection does as well under the id 0.
  return [root, ...(connections.length > 1 ? connections : []), ...placed]
}

export function numbering(kind: (typeof KINDS)[number]): Mend {
  const together = kind === 'road' || kind === 'junction'
  return {
    title: `Number the ${together ? 'roads and junctions' : `${kind}s`}`,
    call: () => ({ action: 'number-ids', elements: together ? ['road', 'junction'] : [kind] }),
  }
}
