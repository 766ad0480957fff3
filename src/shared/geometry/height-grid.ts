/**
 * The height between the points of a grid, at a column and a row that count from its first point. Points without data
 * are NaN, and are left out. It is NaN where they are the nearer ones, and beyond half a step outside the grid.
 */
export function heightBetween(at: (column: number, row: number) => number, column: number, row: number): number {
  const [left, low] = [Math.floor(column), Math.floor(row)]
  let [sum, weights] = [0, 0]
  for (let corner = 0; corner < 4; corner++) {
    const [i, j] = [left + (corner & 1), low + (corner >> 1)]
    const [height, weight] = [at(i, j), (1 - Math.abs(column - i)) * (1 - Math.abs(row - j))]
    if (Number.isNaN(height)) continue
    sum += weight * height
    weights += weight
  }
  return weights >= 0.5 ? sum / weights : NaN
}
