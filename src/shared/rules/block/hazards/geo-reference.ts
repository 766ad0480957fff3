import { numberOr } from '../../../model/lane-records'
import { child, type XmlNode } from '../../../xml/node'
import { quoted } from '../../words'
import { hazard, type Mend, type Sighting } from './hazard'

/** The keys of a PROJ string that esmini has a field for. */
const USUAL_KEYS = new Set(
  'a axis b datum ellps geoidgrids k k_0 lat_0 lon_0 lon_wrap over pm proj towgs84 units vunits x_0 y_0 zone'.split(
    ' ',
  ),
)
const ORIGIN = ['lat_0', 'lon_0']
/** All that C++'s `stod` asks of a text. */
const STARTS_AS_NUMBER = /^[+-]?(\.?\d|nan|inf)/i

/** It turns the map to true north, and so changes every coordinate. */
const CENTRING: Mend = {
  title: 'Reproject the map around its origin',
  choice: true,
  call: () => ({ action: 'move-origin', centre: true }),
}

export const geoReference = hazard({
  name: 'geo-reference',
  title: 'A geoReference or an offset that is misread',
  help: "Readers pick a few keys out of the geoReference and ignore the rest, and no two agree on the header's offset.",
  severity: 'error',
  *find({ root }) {
    if (root.name !== 'header') return
    const [reference, offset] = [child(root, 'geoReference'), child(root, 'offset')]
    // SUMO writes "!" for none.
    if (reference?.text && reference.text !== '!') yield* inProjection(reference, reference.text)
    if (!['x', 'y', 'z', 'hdg'].some((name) => numberOr(offset, name, 0))) return
    const turned = numberOr(offset, 'hdg', 0) !== 0
    // Folding changes the coordinates that scenarios rely on. Only a heading makes readers disagree on those.
    const mend: Mend = { title: 'Fold the offset in', choice: !turned, call: () => ({ action: 'move-origin' }) }
    const fact = `has an offset${turned ? ' with a heading' : ''}`
    yield { variant: turned ? 'turned-offset' : 'offset', node: offset!, who: 'the header', fact, mend }
  },
})

function* inProjection(node: XmlNode, text: string): Generator<Sighting> {
  const keys = new Map([...text.matchAll(/(?:^|\s)\+(\w+)(?:=(\S*))?/g)].map(([, key, value = '']) => [key!, value]))
  const see = (variant: string, fact: string, mend?: Mend): Sighting => ({
    variant,
    node,
    who: 'the geoReference',
    fact,
    mend,
  })
  const without = (key: string, choice: boolean): Mend => ({
    title: `Leave out +${key}`,
    choice,
    call: ([path]) => ({
      action: 'set-text',
      in: { element: 'header' },
      path,
      text: text.replace(new RegExp(String.raw`(^|\s+)\+${key}(=\S*)?(?!\S)`, 'g'), ''),
    }),
  })
  for (const key of ORIGIN) {
    const value = keys.get(key)
    if (value !== undefined && !STARTS_AS_NUMBER.test(value))
      yield see('not-a-number', `has ${quoted(`+${key}=${value}`)}, which is no number`, without(key, true))
  }
  if (!ORIGIN.every((key) => keys.has(key))) yield see('no-origin', 'lacks +lat_0 or +lon_0', CENTRING)
  else if (Number(keys.get('x_0')) || Number(keys.get('y_0')))
    yield see('false-origin', 'has +x_0 or +y_0, so that +lat_0 and +lon_0 are not the place of the origin', CENTRING)
  if (!keys.has('proj')) yield see('no-proj', 'has no +proj')
  if (keys.has('geoidgrids')) yield see('geoid-grid', 'names a geoid grid', without('geoidgrids', true))
  const rare = [...keys.keys()].find((key) => !USUAL_KEYS.has(key))
  // PROJ has ignored +no_defs since its version 6.
  if (rare) yield see('rare-key', `has +${rare}`, without(rare, rare !== 'no_defs'))
}
