import { REVISIONS } from '../../../catalogue'
import type { Fix } from '../../../finding'
import { toNumber } from '../../../xml/node'
import { quoted } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'

const DEFINED = 'xml.version_is_defined'
const WHOLE = /^\s*\+?\d{1,5}\s*$/
const GREATEST = 65535

export const revision: BlockRule = {
  name: 'revision',
  title: 'No usable revision',
  help: "The header's revMajor and revMinor tell readers how to read the rest: 1 and 7 for OpenDRIVE 1.7. A revision that does not exist is a warning, and is judged as the nearest that does.",
  severity: 'error',
  asam: [DEFINED],
  check(subject, report) {
    const { root: node } = subject
    if (node.name !== 'header') return
    const { revMajor, revMinor } = node.attrs
    const attribute = ['revMajor', 'revMinor'].find(
      (name) => !WHOLE.test(node.attrs[name] ?? '') || toNumber(node.attrs[name]) > GREATEST,
    )
    const stated = /^\s*1[.,](\d)\s*$/.exec(revMinor ?? revMajor ?? '')?.[1] ?? subject.revision
    const fixes = [fix(`Declare the map as 1.${stated}`, false, subject.set(node, { revMajor: 1, revMinor: stated }))]
    const judged = `The map is judged as OpenDRIVE 1.${subject.revision}.`
    if (attribute) {
      const value = node.attrs[attribute]
      const fault =
        value === undefined
          ? `no ${attribute}`
          : `${attribute}=${quoted(value)}, which must be a whole number up to ${GREATEST}`
      report({ message: `The header has ${fault}. ${judged}`, node, attribute, fixes })
    } else if (toNumber(revMajor) !== 1 || !REVISIONS.includes(toNumber(revMinor))) {
      const message = `Lanewright knows no OpenDRIVE ${toNumber(revMajor)}.${toNumber(revMinor)}. ${judged}`
      report({
        message,
        node,
        attribute: toNumber(revMajor) === 1 ? 'revMinor' : 'revMajor',
        severity: 'warning',
        asam: [],
        fixes,
      })
    }
  },
}

export function raiseRevision(revMinor: number): Fix {
  return fix(`Declare the map as 1.${revMinor}`, false, {
    action: 'set-attributes',
    in: { element: 'header' },
    values: { revMinor },
  })
}
