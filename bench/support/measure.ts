/** A benchmark's default export returns these. */
export interface Row {
  measure: string
  /** With its unit. */
  value: string
  /** A peer's figure from the same run, or the limit that the result must keep. */
  baseline: string
}

export const ms = (value: number): string => `${value < 100 ? value.toPrecision(2) : Math.round(value)} ms`

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1]!
