/**
 * Douglas and Peucker's simplification of values along s: the indices of the samples between which straight lines stay
 * within `tolerance` of all others.
 */
export function cornersOf(samples: { s: number; values: number[] }[], tolerance: number): number[] {
  const corners = [0]
  for (const stack = [samples.length - 1]; stack.length;) {
    const [first, last] = [corners.at(-1)!, stack.at(-1)!]
    const [a, b] = [samples[first]!, samples[last]!]
    let [worst, at] = [tolerance, -1]
    for (let i = first + 1; i < last; i++) {
      const { s, values } = samples[i]!
      const part = (s - a.s) / (b.s - a.s)
      const miss = Math.hypot(...values.map((value, k) => a.values[k]! + part * (b.values[k]! - a.values[k]!) - value))
      if (miss > worst) [worst, at] = [miss, i]
    }
    if (at < 0) corners.push(stack.pop()!)
    else stack.push(at)
  }
  return corners
}
