// Meshing alone, on one thread, from a road that is already parsed.
import { DEFAULT_TOLERANCE } from '../src/shared/mesh/block-mesh'
import { meshBlock } from '../src/shared/mesh/mesh-block'
import { parseElement } from '../src/shared/xml/parse'
import { cubic, lane, road, tag, type RoadOptions } from '../test/support/tiny-map'
import { ms, type Row } from './support/measure'

const mark = (type: string): string => tag('roadMark', { sOffset: 0, type })
const lanes = [2, 1, -1, -2].map((id) => lane(id, {}, mark(Math.abs(id) === 2 ? 'solid' : 'broken')))
const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0, 0.04, -4e-5))

const ROADS: [name: string, options: RoadOptions][] = [
  ['straight', { segments: [1000] }],
  [
    'lines, spirals and arcs over a hill',
    {
      segments: [200, [100, 0, 0.004], [200, 0.004], [200, 0.004, -0.002], [200, -0.002], [100, -0.002, 0]],
      profiles: hill,
    },
  ],
  ['one bend of 200 m radius', { segments: [[1000, 0.005]] }],
]

const RUNS = 200

/** Milliseconds of processor time for a call, garbage collection included: the mean of the best of four rounds. */
function cpuTime(work: () => unknown): number {
  const rounds = Array.from({ length: 4 }, () => {
    const before = process.cpuUsage()
    for (let i = 0; i < RUNS; i++) work()
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000 / RUNS
  })
  return Math.min(...rounds)
}

export default function run(): Row[] {
  return ROADS.map(([name, options]) => {
    const text = road('1', { ...options, lanes }).replace('type="none"/>', `type="none">${mark('solid solid')}</lane>`)
    const root = parseElement(text).root!
    const { surface, marks } = meshBlock(root, DEFAULT_TOLERANCE)!
    // A new root for each run, or the typed model would come from its cache.
    const time = cpuTime(() => meshBlock({ ...root }, DEFAULT_TOLERANCE))
    const triangles = (surface.indices.length + marks.indices.length) / 3
    return {
      measure: `A kilometre of four lanes with marks: ${name}`,
      value: `${ms(time)}, ${triangles} triangles`,
      baseline: 'at most 3 ms',
    }
  })
}
