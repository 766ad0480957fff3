// Web Mercator tiles, as XYZ addresses number them: from the north-west, with 2^zoom on a side.
import { DEGREE } from '../geometry/pose'
import { Refusal } from '../refusal'

export interface Tile {
  zoom: number
  column: number
  row: number
}

/** The address for each tile. Refuses, with the reason, a text that is no XYZ address. */
export function tileAddresses(typed: string): (tile: Tile) => string {
  // A browser's address bar encodes the braces.
  const address = typed.trim().replace(/%7B/gi, '{').replace(/%7D/gi, '}').replace(/\$\{/g, '{')
  const filled = ({ zoom, column, row }: Tile): string => {
    const values: Record<string, number | string> = {
      z: zoom,
      zoom,
      x: column,
      y: row,
      '-y': 2 ** zoom - 1 - row,
      s: 'a',
      r: '',
    }
    return address.replace(/\{([^{}]*)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name.toLowerCase()) ? String(values[name.toLowerCase()]) : whole,
    )
  }
  const sample = filled({ zoom: 0, column: 0, row: 0 })
  const unknown = /\{[^{}]*\}/.exec(sample)?.[0]
  if (!/^https?:\/\//i.test(sample)) throw new Refusal('The address must begin with https:// or http://.')
  if (unknown)
    throw new Refusal(
      `Write the value of ${unknown.slice(0, 40)} into the address. Only {z}, {x} and {y} are filled in.`,
    )
  if (![/\{z(oom)?\}/i, /\{x\}/i, /\{-?y\}/i].every((part) => part.test(address)))
    throw new Refusal('The address needs {z}, {x} and {y}, where the zoom level, the column and the row go.')
  if (!URL.canParse(sample)) throw new Refusal('That is no web address.')
  const { origin, username } = new URL(sample)
  if (username) throw new Refusal('A browser sends no name or password that stands in an address.')
  const other = filled({ zoom: 3, column: 1, row: 2 })
  if (!URL.canParse(other) || new URL(other).origin !== origin)
    throw new Refusal("{z}, {x} and {y} must come after the server's name.")
  return filled
}

/** Of a point of a tile, where `across` and `down` run from 0 to 1. */
export function degreesOf(
  { zoom, column, row }: Tile,
  across: number,
  down: number,
): [longitude: number, latitude: number] {
  const [x, y] = [(column + across) / 2 ** zoom, (row + down) / 2 ** zoom]
  return [360 * x - 180, Math.atan(Math.sinh(Math.PI * (1 - 2 * y))) / DEGREE]
}

/** The tile that holds a place, and those around it. */
export function tilesAround(longitude: number, latitude: number, zoom: number): Tile[] {
  const count = 2 ** zoom
  const column = Math.floor((count * (longitude + 180)) / 360)
  const row = Math.floor((count * (1 - Math.asinh(Math.tan(latitude * DEGREE)) / Math.PI)) / 2)
  return [0, -1, 1]
    .flatMap((down) =>
      [0, -1, 1].map((across) => ({ zoom, column: (column + across + count) % count, row: row + down })),
    )
    .filter((tile) => tile.row >= 0 && tile.row < count)
}

export function quartersOf({ zoom, column, row }: Tile): Tile[] {
  return [0, 1, 2, 3].map((i) => ({ zoom: zoom + 1, column: 2 * column + (i & 1), row: 2 * row + (i >> 1) }))
}

export const parentOf = ({ zoom, column, row }: Tile): Tile => ({ zoom: zoom - 1, column: column >> 1, row: row >> 1 })

export const nameOf = ({ zoom, column, row }: Tile): string => `${zoom}/${column}/${row}`
