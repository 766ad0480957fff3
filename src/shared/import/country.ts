import type { Bounds } from '../geometry/bounds'
import type { TrafficRule } from '../model/lane-direction'

export interface Country {
  /** Of ISO 3166-1, such as "DE". */
  code: string
  name: string
  rule: TrafficRule
}

/** Undefined on the open sea. The borders are compiled in, and loaded when they are first needed. */
export async function countryAt(longitude: number, latitude: number): Promise<Country | undefined> {
  const coder = await import('@rapideditor/country-coder')
  const place: [number, number] = [longitude, latitude]
  const { iso1A2: code, nameEn: name } =
    coder.feature(place, { level: 'territory', withProp: 'iso1A2' })?.properties ?? {}
  return code && name ? { code, name, rule: coder.driveSide(place) === 'left' ? 'LHT' : 'RHT' } : undefined
}

/** Whether data is on land only with its latitudes and longitudes exchanged. */
export async function isSwapped({ minX, minY, maxX, maxY }: Bounds): Promise<boolean> {
  if (Math.max(-minY, maxY) > 90) return true
  if (Math.max(-minX, maxX) > 90) return false
  const [x, y] = [(minX + maxX) / 2, (minY + maxY) / 2]
  const hasRoads = async (longitude: number, latitude: number): Promise<boolean> =>
    ((await countryAt(longitude, latitude))?.code ?? 'AQ') !== 'AQ'
  return !(await hasRoads(x, y)) && hasRoads(y, x)
}
