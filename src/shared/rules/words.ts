// How messages spell measures and a map's own text.
const LONGEST_QUOTE = 40

/** Two decimals, or two digits of what is smaller. */
export function rounded(value: number): string {
  const size = Math.abs(value)
  if (size >= 1e9) return value.toExponential(1)
  if (!(size > 1e-9)) return String(Number(value.toPrecision(2)))
  // By arithmetic, since `toFixed` takes longer than most rules.
  const scale = size >= 0.1 ? 100 : 10 ** (1 - Math.floor(Math.log10(size)))
  return String((Math.sign(value) * Math.round(size * scale)) / scale)
}

export function metres(value: number): string {
  return `${rounded(value)} m`
}

export function degrees(radians: number): string {
  return `${rounded((radians * 180) / Math.PI)}°`
}

export function clipped(text: string): string {
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

export function quoted(text: string): string {
  return `"${clipped(text)}"`
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** What follows a message that speaks for `count` like faults. */
export function andMore(count: number): string {
  return count > 1 ? ` The same holds in ${counted(count - 1, 'more place')} here.` : ''
}

/** A computed value without the noise of its last digits. */
export function tidy(value: number): number {
  return Number(value.toFixed(12)) + 0
}
