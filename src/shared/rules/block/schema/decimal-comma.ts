import { attributesOf, elementAt } from '../../../catalogue'
import type { XmlNode } from '../../../xml/node'
import type { Violation } from '../../schema/validate'
import { andMore, quoted } from '../../words'
import type { BlockRule } from '../rule'
import { fix } from '../subject'
import { hasDecimalComma, SCHEMA, type Of } from './violations'

/** "1,500" may be one and a half, or fifteen hundred. */
const THOUSANDS = /^\s*[+-]?[1-9]\d{0,2},\d{3}\s*$/

export function isDecimalComma(
  violation: Violation,
  revision: number,
): violation is Of<'bad-value'> & { name: string } {
  if (violation.kind !== 'bad-value' || !hasDecimalComma(violation.value)) return false
  const specs = attributesOf(elementAt(violation.path)!, revision)
  return specs.some(({ name, type }) => name === violation.name && type === 'number')
}

export const decimalComma: BlockRule = {
  name: 'decimal-comma',
  title: 'Decimal comma',
  help: 'A number is written with a comma, as some locales do. Simulators stop reading at the comma, or refuse the file.',
  severity: 'error',
  asam: [SCHEMA],
  needs: 'faults',
  check(subject, report) {
    const commas = subject.violations.filter((each) => isDecimalComma(each, subject.revision))
    if (!commas.length) return
    const { node, name, value } = commas[0]!
    const changes = commas.map((each): [XmlNode, Record<string, string>] => [
      each.node,
      { [each.name]: each.value.replace(',', '.') },
    ])
    const safe = !commas.some((each) => THOUSANDS.test(each.value))
    report({
      message: `${subject.describe(node)} has ${name}=${quoted(value)}, with a comma. Did you mean ${quoted(value.replace(',', '.'))}?${andMore(commas.length)}`,
      node,
      attribute: name,
      fixes: [
        fix(commas.length > 1 ? 'Write decimal points' : 'Write a decimal point', safe, subject.setEach(changes)),
      ],
    })
  },
}
