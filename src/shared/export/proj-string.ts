// proj4 reads less of a PROJ string than PROJ does, and takes what it cannot read for zero or for WGS 84. So each
// parameter is spelled here as proj4 needs it, or is refused.
import type { Refusal } from '../refusal'
import { toNumber } from '../xml/node'
import { NoPlaceOnEarth } from './frame'

const ANGLE = /^(lat_([012]|ts)|lon_([012]|wrap)|lonc|alpha|gamma|o_l(at|on)_p)$/
const NUMBERS = /^([xyhk]_0|[abfkr]|rf|zone|to_meter|towgs84)$/
/** They would move the result, and proj4 passes over them. */
const UNHEEDED = /^(e|es|r_[vgh]|r_lat_[ag]|geoc)$/
const PART = String.raw`(\d+(?:\.\d*)?)`
const DMS = new RegExp(String.raw`^(-?)${PART}(?:[d°](?:${PART}(?:['′](?:${PART}["″]?)?)?)?)?([nsew]?)$`, 'i')
const NAMED_MERIDIANS =
  /^(greenwich|lisbon|paris|bogota|madrid|rome|bern|jakarta|ferro|brussels|stockholm|athens|oslo)$/i

export const unusable = (reason: string): Refusal => new NoPlaceOnEarth(`The map's geoReference ${reason}.`)

/** By name in lower case. A flag's value is empty. Of two with one name, PROJ takes the first. */
export function parametersOf(definition: string): Map<string, string> {
  const parameters = new Map<string, string>()
  for (const word of definition.replace(/ ?([=,]) ?/g, '$1').split(/ |\+(?=[a-z])/i)) {
    const [, name, value = ''] = /^([^=]+)(?:=(.*))?$/.exec(word.replace(/^\+/, '')) ?? []
    if (name && !parameters.has(name.toLowerCase())) parameters.set(name.toLowerCase(), value)
  }
  return parameters
}

export function forProj4(parameters: ReadonlyMap<string, string>): string {
  const spelled = new Map([...parameters].map(([name, value]) => [name, spelling(name, value)]))
  if (spelled.get('proj') === 'utm' && !spelled.has('zone')) throw unusable('names no +zone of UTM')
  if (Number(spelled.get('f'))) spelled.set('rf', String(1 / Number(spelled.get('f'))))
  // A radius alone is a sphere.
  if (spelled.has('a') && !['b', 'rf', 'ellps', 'datum'].some((name) => spelled.has(name)))
    spelled.set('b', spelled.get('a')!)
  return [...spelled].map(([name, value]) => `+${name}${value && `=${value}`}`).join(' ')
}

function spelling(name: string, value: string): string {
  const unreadable = (): Refusal => unusable(`has +${name}=${value.slice(0, 60)}, which Lanewright cannot read`)
  if (UNHEEDED.test(name)) throw unreadable()
  if (name === 'axis' && !/^([ew][ns]|[ns][ew])[ud]$/.test(value)) throw unreadable()
  if (name === 'zone' && /^\d+n$/i.test(value)) return value.slice(0, -1)
  const isAngle = ANGLE.test(name) || (name === 'pm' && !NAMED_MERIDIANS.test(value))
  if (!isAngle && !NUMBERS.test(name)) return value
  const numbers = isAngle ? [degreesIn(value)] : (name === 'towgs84' ? value.split(',') : [value]).map(toNumber)
  if (numbers.some(Number.isNaN)) throw unreadable()
  // proj4 starts a parameter at every plus sign, even the one in 1e+21.
  return numbers.join().replaceAll('+', '')
}

/** From 48.1, 48d8'30"N or 0.84r, and otherwise NaN. */
function degreesIn(value: string): number {
  if (/r$/i.test(value)) return (toNumber(value.slice(0, -1)) * 180) / Math.PI
  const [, minus, degrees, minutes = 0, seconds = 0, side = ''] = DMS.exec(value.replace(/^\+/, '')) ?? []
  if (degrees === undefined) return toNumber(value)
  const sign = (side ? /[sw]/i.test(side) : minus) ? -1 : 1
  return sign * (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600)
}
