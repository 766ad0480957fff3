// Numbers that a program has spelt wrongly, in a way that still shows what they are.
import { tidy } from '../../rules/words'
import type { AttributeValues, XmlNode } from '../../xml/node'
import { nodeAt } from '../../xml/path'
import { walk } from '../../actions/tree'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

const DECIMAL = String.raw`(?:\d+\.?\d*|\.\d+)`
const NUMBER = String.raw`${DECIMAL}(?:[eE][+-]?\d+)?`
/** So small an imaginary part is the rounding error of a square root. */
const NEGLIGIBLE = 1e-3

const SPELLINGS: { pattern: RegExp; reason: string; value(first: string, second: string): number }[] = [
  {
    pattern: new RegExp(`^([+-]?${NUMBER})([+-]${NUMBER})[ij]$`),
    reason: 'It is a complex number with next to no imaginary part.',
    value: (real, imaginary) => (Math.abs(Number(imaginary)) < NEGLIGIBLE ? Number(real) : NaN),
  },
  {
    pattern: new RegExp(String.raw`^([+-]?\d\.\d{6,})[dD]?([+-]\d{1,3})$`),
    reason: 'It is in scientific notation, and lacks only the "e".',
    value: (digits, exponent) => Number(`${digits}e${exponent}`),
  },
  {
    pattern: new RegExp(String.raw`^(?:np|numpy)\.float\d*\(([+-]?${NUMBER})\)$`),
    reason: "It is a number as Python's NumPy prints it.",
    value: Number,
  },
]

export const spellings: Remedy = {
  name: 'spelling',
  stage: 'values',
  rules: ['bad-value'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      for (const error of errors) {
        const { path, attribute = '' } = error.place
        const { name, attrs } = nodeAt(subject.root, path)!
        const text = attrs[attribute] ?? ''
        const { pattern, reason, value: read } = SPELLINGS.find((each) => each.pattern.test(text.trim())) ?? {}
        const [, first, second] = pattern?.exec(text.trim()) ?? []
        const value = read ? tidy(read(first!, second!)) : NaN
        if (!Number.isFinite(value)) continue
        const changes: [XmlNode, AttributeValues][] = []
        walk(subject.root, (node) => {
          if (node.name === name && node.attrs[attribute] === text) changes.push([node, { [attribute]: value }])
        })
        yield {
          cause: `${subject.name} ${path} ${attribute}`,
          title: `Write ${attribute}="${value}" in ${subject.name}`,
          reason: reason!,
          mends: [error],
          actions: [subject.setEach(changes)],
        }
      }
    }
  },
}
