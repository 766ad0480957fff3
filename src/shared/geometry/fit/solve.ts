/** Gaussian elimination with partial pivoting. Each row ends with its right-hand side, and the rows are used up. */
export function solve(rows: number[][]): number[] {
  const size = rows.length
  for (let i = 0; i < size; i++) {
    let best = i
    for (let j = i + 1; j < size; j++) if (Math.abs(rows[j]![i]!) > Math.abs(rows[best]![i]!)) best = j
    const pivot = rows[best]!
    rows[best] = rows[i]!
    rows[i] = pivot
    for (let j = i + 1; j < size; j++) {
      const row = rows[j]!
      const factor = row[i]! / pivot[i]!
      if (factor) for (let k = i; k <= size; k++) row[k]! -= factor * pivot[k]!
    }
  }
  const values = Array<number>(size).fill(0)
  for (let i = size - 1; i >= 0; i--) {
    const row = rows[i]!
    let rest = row[size]!
    for (let k = i + 1; k < size; k++) rest -= row[k]! * values[k]!
    values[i] = rest / row[i]!
  }
  return values
}
