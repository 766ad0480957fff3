import { map, road, swap } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const plain = map(road('1'))
const bend = map(road('1', { segments: [60, [40, 0.01]] }))
const north = map(road('1', { at: [0, 0, Math.PI / 2], segments: [60, [40, 0.01]] })).replace(
  /1\.570796327/g,
  `${Math.PI / 2}`,
)
const cubic = swap(
  plain,
  '<line/>',
  '<paramPoly3 aU="0" bU="100" cU="0" dU="0" aV="0" bV="0" cV="0" dV="0" pRange="normalized"/>',
)

export default {
  'absurd-size': brokenBy(bend, 'curvature="0.01"', 'curvature="100"'),
  'curve-length': brokenBy(cubic, 'normalized', 'arcLength'),
  'curve-start': { broken: swap(cubic, 'aU="0"', 'aU="5"'), repaired: swap(cubic, 'x="0"', 'x="5"') },
  'empty-segment': { broken: map(road('1', { segments: [60, [0, 0, 0.01], [40, 0.01]] })), repaired: bend },
  'heading-in-degrees': brokenBy(north, /hdg="[^"]*"/, 'hdg="90"'),
  'mesh-limit': {
    broken: map(road('1', { segments: [[900_000, 0.0005]] })),
    repaired: map(road('1', { segments: [[900, 0.0005]] })),
  },
  'road-length': brokenBy(bend, 'length="100"', 'length="103"'),
  'segment-gap': brokenBy(bend, 'length="60"', 'length="50"'),
  'segment-kink': brokenBy(bend, 'hdg="0" length="40"', 'hdg="0.2" length="40"'),
  'segment-order': brokenBy(bend, /( *<geometry[^]*?<\/geometry>\n)( *<geometry[^]*?<\/geometry>\n)/, '$2$1'),
  'segment-s': brokenBy(bend, 's="60"', 's="65"'),
  'simpler-shape': brokenBy(plain, '<line/>', '<arc curvature="0"/>'),
} satisfies Examples
