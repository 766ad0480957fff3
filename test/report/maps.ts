import { lane, map, road, type RoadOptions } from '../support/tiny-map'

/** Two linked roads, of which the second starts `gap` metres too late. They lie at `y`, and their ids start with `name`. */
export function gapped(gap: number, { name = '', x = 0, y = 0 } = {}, first: RoadOptions = {}) {
  const [a, b] = [`${name}1`, `${name}2`]
  return [
    road(a, { at: [x, y], rule: 'RHT', to: `${b} start`, lanes: [lane(-1, { to: -1 })], ...first }),
    road(b, { at: [x + 100 + gap, y], rule: 'RHT', from: `${a} end`, lanes: [lane(-1, { from: -1 })] }),
  ]
}

export const gappedMap = (gap: number) => map(...gapped(gap))
