import { lane, map, road, tag } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const sign = { id: 1, s: 90, t: -8, zOffset: 2, dynamic: 'no', orientation: '+', country: 'DE', type: 206, subtype: -1 }
const signals = tag('signals', {}, tag('signal', sign, tag('validity', { fromLane: -2, toLane: -1 })))
const signed = map(road('1', { lanes: [lane(1), lane(-1), lane(-2)], after: signals }))
const withObject = (values: Record<string, number>, ...inside: string[]) =>
  map(road('1', { after: tag('objects', {}, tag('object', { id: 1, s: 10, t: 6, zOffset: 0, ...values }, ...inside)) }))
const outline = (...stations: number[]) =>
  tag('outlines', {}, tag('outline', {}, ...stations.map((s) => tag('cornerRoad', { s, t: 6, dz: 0, height: 1 }))))

export default {
  'object-size': {
    broken: withObject({ length: 2, width: 1, radius: 0 }),
    repaired: withObject({ length: 2, width: 1 }),
  },
  'outline-corners': { broken: withObject({}, outline(10)), repaired: withObject({}, outline(10, 20)) },
  'signal-lanes': brokenBy(signed, 'orientation="+"', 'orientation="-"'),
  'signal-type': brokenBy(signed, ' country="DE"', ''),
  'stands-in-lane': { broken: signed.replace('t="-8"', 't="-6"'), repaired: signed.replace('t="-8"', 't="-7.75"') },
  'validity-lane-missing': {
    broken: signed.replace(/ *<validity.*\n/, (line) => line + line.replace('-2', '-4').replace('-1', '-3')),
    repaired: signed,
  },
  'validity-range': brokenBy(signed, 'fromLane="-2" toLane="-1"', 'fromLane="-1" toLane="-2"'),
} satisfies Examples
