// Six-point Gauss–Legendre, exact for polynomials up to degree 11. The other three nodes mirror these.
const NODES = [0.2386191860831969, 0.6612093864662645, 0.932469514203152]
const WEIGHTS = [0.4679139345726911, 0.3607615730481386, 0.1713244923791703]

export function integrate(f: (x: number) => number, from: number, to: number): number {
  const middle = (from + to) / 2
  const half = (to - from) / 2
  let sum = 0
  for (let i = 0; i < 3; i++) sum += WEIGHTS[i]! * (f(middle - half * NODES[i]!) + f(middle + half * NODES[i]!))
  return sum * half
}
