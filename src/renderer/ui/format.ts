/** A number for reading: no more than `digits` significant ones after the integer part, and no trailing zeros. */
export function short(value: number, digits: number = 4): string {
  if (!Number.isFinite(value)) return ''
  const whole = Math.abs(value) >= 1 && Math.abs(value) < 1e21
  return String(Number(whole ? value.toFixed(digits - 1) : value.toPrecision(digits)) + 0)
}

export function metres(value: number): string {
  return Math.abs(value) >= 10_000
    ? `${short(value / 1000, 2)} km`
    : `${Number(value.toFixed(Math.abs(value) < 10 ? 2 : 1))} m`
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`
}

export const DEGREES_PER_RADIAN = 180 / Math.PI

/** As a measuring tool shows it: with all its decimals, so that the label keeps its width. */
export function measured(length: number): string {
  if (length >= 10_000) return `${(length / 1000).toFixed(2)} km`
  return length > 0 && length < 0.01 ? `${(length * 1000).toPrecision(2)} mm` : `${length.toFixed(2)} m`
}

/** "Mod+Shift+Z" as "Ctrl+Shift+Z", or "⌘⇧Z" on a Mac. */
export function keyLabel(keys: string): string {
  if (!/Mac/.test(navigator.userAgent)) return keys.replace('Mod', 'Ctrl')
  return keys.replace('Mod+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥')
}
