// Numbers as a person would say them.

/** No trailing zeros, and a small number keeps three digits rather than become 0. */
export function figure(value: number, decimals: number = 3): string {
  if (!Number.isFinite(value)) return '?'
  if (Math.abs(value) < 1e-12) return '0'
  return String(Number(Math.abs(value) < 0.1 ? value.toPrecision(3) : value.toFixed(decimals)))
}

/** To the millimetre. */
export const length = (value: number): string => `${figure(Math.round(value * 1000) / 1000)} m`

export const degrees = (radians: number): string => `${figure(Math.round((radians * 18_000) / Math.PI) / 100, 2)}°`

const COMPASS = ['east', 'north-east', 'north', 'north-west', 'west', 'south-west', 'south', 'south-east']

export function bearing(hdg: number): string {
  return `${degrees(hdg)}, towards the ${COMPASS.at(Math.round(hdg / (Math.PI / 4)) % 8)}`
}

export function bend(curvature: number): string {
  if (Math.abs(curvature) < 1e-9) return 'straight'
  return `radius ${length(1 / Math.abs(curvature))}, turning ${curvature > 0 ? 'left' : 'right'}`
}

export function banking(roll: number): string {
  return degrees(roll) === '0°'
    ? 'level'
    : `${degrees(Math.abs(roll))} with the ${roll > 0 ? 'left' : 'right'} side raised`
}

export function lateralOffset(t: number): string {
  return length(t) === '0 m'
    ? 'on the reference line'
    : `${length(Math.abs(t))} ${t > 0 ? 'left' : 'right'} of the reference line`
}
