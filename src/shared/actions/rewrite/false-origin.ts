// A geoReference for coordinates that count from another point of the same projection.
import { parametersOf } from '../../export/proj-string'
import type { Vertex } from '../../geometry/polygon'
import { Refusal } from '../../refusal'
import { toNumber } from '../../xml/node'

const UTM_CODE = /epsg:+ ?(326|327|258|269)(\d\d)\b/i
/** What UTM fixes, whatever else a string says. */
const FIXED_BY_UTM = /^(proj|init|zone|south|north|lat_0|lon_0|k|k_0|x_0|y_0)$/

/** Metres. */
const rounded = (value: number): number => Number(value.toFixed(6))

export const projString = (parameters: Iterable<[string, string | number]>): string =>
  Array.from(parameters, ([name, value]) => `+${name}${value === '' ? '' : `=${value}`}`).join(' ')

/** `origin` is in the coordinates of `stated`. */
export function withFalseOrigin(stated: string, origin: Vertex): string {
  const refusal = (reason: string): Refusal =>
    new Refusal(`The map's geoReference ${reason}, so it cannot be given another origin. Pass "centre": true.`)
  if (stated.includes('[')) throw refusal('is in WKT')
  const parameters = parametersOf(spelledOut(stated))
  const [projection, units = 'm'] = [parameters.get('proj'), parameters.get('units')]
  // CARLA's maps give only the origin.
  if (projection ? /l(ong?lat|atlong?)|geocent/.test(projection) : !parameters.has('lat_0') || /epsg/i.test(stated))
    throw refusal('names no projection that has a false origin')
  if (!/^m(et(er|re)s?)?$/.test(units) || Number(parameters.get('to_meter') ?? 1) !== 1)
    throw refusal('is not in metres')
  if (!(parameters.get('axis') ?? 'enu').startsWith('en')) throw refusal('has axes other than east and north')
  const shifted = projection === 'utm' ? asTransverseMercator(parameters) : parameters
  for (const axis of ['x', 'y'] as const) {
    const old = toNumber(shifted.get(`${axis}_0`) ?? '0')
    if (Number.isNaN(old)) throw new Refusal(`The +${axis}_0 of the map's geoReference is no number. Mend that first.`)
    shifted.set(`${axis}_0`, String(rounded(old - origin[axis])))
  }
  return projString(shifted)
}

/** The EPSG codes of UTM, on WGS 84, ETRS89 and NAD83. */
function spelledOut(stated: string): string {
  const [, series, zone] = (!/\bproj ?=/.test(stated) && UTM_CODE.exec(stated)) || []
  if (!series || Number(zone) > (series === '258' ? 38 : series === '269' ? 23 : 60)) return stated
  const datum = series.startsWith('3') ? '+datum=WGS84' : '+ellps=GRS80'
  const rest = stated.replace(/\S*epsg:+ ?\d+\S*/i, '')
  return `+proj=utm +zone=${zone}${series === '327' ? ' +south' : ''} ${datum} +units=m ${rest}`
}

function asTransverseMercator(parameters: ReadonlyMap<string, string>): Map<string, string> {
  const zone = toNumber(parameters.get('zone')?.replace(/n$/i, ''))
  if (!Number.isInteger(zone) || zone < 1 || zone > 60)
    throw new Refusal("The map's geoReference names no +zone of UTM. Mend that first.")
  const fixed = `+proj=tmerc +lat_0=0 +lon_0=${6 * zone - 183} +k=0.9996 +x_0=500000 +y_0=${parameters.has('south') ? 1e7 : 0}`
  return new Map([...parametersOf(fixed), ...[...parameters].filter(([name]) => !FIXED_BY_UTM.test(name))])
}
