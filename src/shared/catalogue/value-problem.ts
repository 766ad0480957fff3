import type { ValueSpec } from './types'

const NUMBER = /^[ \t\r\n]*[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?[ \t\r\n]*$/
/** A number that is surely finite. Most have no limits, and converting them is the dearest part of a check. */
const MODEST_NUMBER = /^-?\d{1,99}(\.\d*)?([eE][+-]?\d\d?)?$/
const INTEGER = /^[ \t\r\n]*[+-]?\d+[ \t\r\n]*$/
const BOOLEAN = /^\s*(true|false|1|0)\s*$/
/** More values than this make a message too long to read. */
const MOST_LISTED = 8

function listed(choices: readonly string[]): string {
  return choices.length < 2 ? choices.join('') : `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`
}

const quoted = (values: readonly string[] = []): string[] => values.map((value) => `"${value}"`)

function rangeProblem(
  { min = -Infinity, max = Infinity, above = -Infinity }: ValueSpec,
  number: number,
): string | undefined {
  if (!Number.isFinite(number)) return 'is too large'
  if (number >= min && number <= max && number > above) return undefined
  if (min === max) return `must be ${min}`
  if (number > max) return `must be at most ${max}`
  if (number <= above) return `must be greater than ${above}`
  return min === 0 ? 'must not be negative' : `must be at least ${min}`
}

function typeProblem(spec: ValueSpec, value: string): string | undefined {
  const { type, values } = spec
  if (type === 'text' || values?.includes(value)) return undefined
  if (type === 'boolean') return BOOLEAN.test(value) ? undefined : 'must be "true" or "false"'
  if (type === 'enum') {
    const choices = quoted(values)
    return `must be ${listed(choices.length > MOST_LISTED ? [...choices.slice(0, 4), `one of ${choices.length - 4} others`] : choices)}`
  }
  if (type === 'number' && (spec.min ?? spec.max ?? spec.above) === undefined && MODEST_NUMBER.test(value))
    return undefined
  if ((type === 'number' ? NUMBER : INTEGER).test(value)) return rangeProblem(spec, Number(value))
  return `must be ${listed([type === 'number' ? 'a number' : 'a whole number', ...quoted(values)])}`
}

/** Why a value is refused, as a clause that follows the attribute's name: "must be a number". */
export function valueProblem(spec: ValueSpec, value: string): string | undefined {
  if (spec.format && !spec.format.pattern.test(value)) return `must be ${spec.format.description}`
  return typeProblem(spec, value)
}
