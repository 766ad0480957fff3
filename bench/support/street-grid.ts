import { seeded } from '../../test/support/seeded'

/** Degrees between streets: about 120 m each way, at 48° north. */
const [NORTH, EAST] = [0.0011, 0.0016]

/** An OpenStreetMap extract of four-lane streets in a slightly crooked grid, with `side` junctions along each side. */
export function streetGrid(side: number): string {
  const random = seeded(1)
  const crooked = (index: number): number => index + (random() - 0.5) / 5
  const indexes = Array.from({ length: side }, (_, i) => i)
  const id = (row: number, column: number): number => 1 + row * side + column
  const nodes = indexes.flatMap((row) =>
    indexes.map(
      (column) =>
        `<node id="${id(row, column)}" lat="${48 + crooked(row) * NORTH}" lon="${11 + crooked(column) * EAST}"/>`,
    ),
  )
  const tags = '<tag k="highway" v="secondary"/><tag k="lanes" v="4"/>'
  const ways = indexes
    .flatMap((i) => [indexes.map((j) => id(i, j)), indexes.map((j) => id(j, i))])
    .map((refs, i) => `<way id="${i + 1}">${refs.map((ref) => `<nd ref="${ref}"/>`).join('')}${tags}</way>`)
  return ['<osm version="0.6">', ...nodes, ...ways, '</osm>'].join('\n')
}
