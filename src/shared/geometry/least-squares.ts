// Large, sparse least squares, by conjugate gradients on the normal equations.

/** A weighted sum of unknowns, and a constant. */
export interface Linear {
  terms: [unknown: number, factor: number][]
  constant: number
}

/** A sum of sums, each with its factor. */
export function combined(...parts: [factor: number, sum: Linear][]): Linear {
  const total: Linear = { terms: [], constant: 0 }
  for (const [factor, { terms, constant }] of parts) {
    for (const [unknown, own] of terms) total.terms.push([unknown, factor * own])
    total.constant += factor * constant
  }
  return total
}

export function evaluated({ terms, constant }: Linear, values: Float64Array): number {
  return terms.reduce((sum, [unknown, factor]) => sum + factor * values[unknown]!, constant)
}

const MOST_ITERATIONS = 3000

export class LeastSquares {
  /** The upper half of the normal matrix. */
  private readonly rows: Map<number, number>[]
  private readonly right: Float64Array

  constructor(size: number) {
    this.rows = Array.from({ length: size }, () => new Map())
    this.right = new Float64Array(size)
  }

  /** Asks that `sum` be `target`. The square of the miss counts `weight` times, and a negative weight takes that back. */
  add({ terms, constant }: Linear, target: number, weight: number): void {
    for (const [i, a] of terms) {
      const row = this.rows[i]!
      this.right[i]! += weight * a * (target - constant)
      for (const [j, b] of terms) if (j >= i) row.set(j, (row.get(j) ?? 0) + weight * a * b)
    }
  }

  /** Improves `values` until no row's residual is above `tolerance`. An unknown that nothing asks about keeps its value. */
  solve(values: Float64Array, tolerance: number): void {
    const size = values.length
    const starts = new Uint32Array(size + 1)
    this.rows.forEach((row, i) => (starts[i + 1] = starts[i]! + row.size))
    const [columns, factors] = [new Uint32Array(starts[size]!), new Float64Array(starts[size]!)]
    let at = 0
    for (const row of this.rows) {
      for (const [column, factor] of row) {
        columns[at] = column
        factors[at++] = factor
      }
    }
    const product = new Float64Array(size)
    const multiply = (vector: Float64Array): void => {
      product.fill(0)
      for (let i = 0; i < size; i++) {
        for (let k = starts[i]!; k < starts[i + 1]!; k++) {
          const j = columns[k]!
          product[i]! += factors[k]! * vector[j]!
          if (j !== i) product[j]! += factors[k]! * vector[i]!
        }
      }
    }
    const inverse = Float64Array.from(this.rows, (row, i) => (row.get(i) ? 1 / row.get(i)! : 0))
    multiply(values)
    const residual = this.right.map((value, i) => value - product[i]!)
    const direction = new Float64Array(size)
    for (let iteration = 0, last = Infinity; iteration < MOST_ITERATIONS; iteration++) {
      let [norm, worst, curvature] = [0, 0, 0]
      for (let i = 0; i < size; i++) {
        norm += inverse[i]! * residual[i]! ** 2
        worst = Math.max(worst, Math.abs(residual[i]!))
      }
      if (!(worst > tolerance)) return
      for (let i = 0; i < size; i++) direction[i] = inverse[i]! * residual[i]! + (norm / last) * direction[i]!
      last = norm
      multiply(direction)
      for (let i = 0; i < size; i++) curvature += direction[i]! * product[i]!
      if (!(curvature > 0)) return
      for (let i = 0; i < size; i++) {
        values[i]! += (norm / curvature) * direction[i]!
        residual[i]! -= (norm / curvature) * product[i]!
      }
    }
  }
}
