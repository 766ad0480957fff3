/** A benchmark's default export returns these. */
export interface Row {
  measure: string
  /** With its unit. */
  value: string
  /** A peer's figure from the same run, or the limit that the result must keep. */
  baseline: string
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))]!
}

/** The milliseconds that each of `runs` calls takes, after as many to warm up. */
export function timings(runs: number, work: (run: number) => unknown): number[] {
  const times = Array.from({ length: 2 * runs }, (_, run) => {
    const start = performance.now()
    work(run)
    return performance.now() - start
  })
  return times.slice(runs)
}

export const ms = (value: number): string => `${value < 100 ? value.toPrecision(2) : Math.round(value)} ms`

export const median = (values: number[]): number => percentile(values, 0.5)
