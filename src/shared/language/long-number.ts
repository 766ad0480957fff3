// Exporters write numbers in full, as in 5.0000000000000000e+01. This tells the digits that matter from the noise.

export interface LongNumber {
  /** The stretch of the text that says nothing to a reader. */
  noise?: { start: number; end: number }
  /** Its value, such as "= 50" or "≈ 123.4568", where the rest of the text does not show that. */
  plain?: string
}

const PARTS = /^([-+]?(\d*))\.(\d+)(?:[eE]([-+]?\d+))?$/
/** People type fewer decimals than this, and `%f` gives as many. */
const LEAST_DECIMALS = 6
/** What matters of a number: a tenth of a millimetre, and of a small one, such as a curvature, five digits. */
const DECIMALS = 4
const DIGITS = 5
/** Less than this is what rounding leaves of a zero. */
const ZERO = 1e-14

/** Undefined for a text that is no number, or is easy to read as it is. */
export function readLongNumber(text: string): LongNumber | undefined {
  const [, lead = '', whole = '', fraction = '', exponent] = PARTS.exec(text) ?? []
  const value = Number(text)
  if (!fraction || !Number.isFinite(value) || (fraction.length < LEAST_DECIMALS && !exponent)) return undefined
  if (Math.abs(value) < ZERO && value) return { noise: { start: 0, end: text.length }, plain: '≈ 0' }

  const power = value ? Number(exponent ?? 0) : 0
  const magnitude = value ? Math.floor(Math.log10(Math.abs(value))) : 0
  const decimals = Math.max(DECIMALS, DIGITS - 1 - magnitude)
  const kept = fraction.slice(0, Math.max(0, decimals + power)).replace(/0+$/, '')
  // The point goes with the noise, unless digits follow it or none lead.
  const start = lead.length + (kept || !whole ? 1 + kept.length : 0)
  const end = power ? lead.length + 1 + fraction.length : text.length

  const rounded = Number(value.toFixed(decimals))
  // As in 3.4999999999999996, whose first digits are not what was meant.
  const carries = String(Math.abs(rounded)).length < whole.length + kept.length - 1
  const needsPlain = power ? !String(rounded).includes('e') : carries
  const sign = Math.abs(rounded - value) <= Math.abs(value) * 2 * Number.EPSILON ? '=' : '≈'
  return { noise: start < end ? { start, end } : undefined, plain: needsPlain ? `${sign} ${rounded}` : undefined }
}
