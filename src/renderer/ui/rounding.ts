/** Sheds the noise of sines and products, which would otherwise be written to the file. */
export const tidy = (value: number): number => Number(value.toFixed(10))

/** To the nearest multiple of `step`. */
export const roundTo = (value: number, step: number): number => tidy(Math.round(value / step) * step)

/** The next of 1, 2, 5, 10, 20 and so on. */
export function roundAbove(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value))
  return power * ([1, 2, 5].find((step) => step * power >= value) ?? 10)
}
