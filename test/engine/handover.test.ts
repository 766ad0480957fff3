import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { wrapJobs } from '../../src/shared/engine/handover/jobs'
import { unwrapResults } from '../../src/shared/engine/handover/results'
import { serve } from '../../src/shared/engine/handover/serve'
import { runJobs, type Job } from '../../src/shared/engine/job'
import { allExamples } from '../rules/example'
import { lane, map, road } from '../support/tiny-map'

const MAPS = [
  readFileSync(new URL('../../resources/examples/hillside.xodr', import.meta.url), 'utf8'),
  map(road('1', { lanes: [lane(-1, { to: -(2 ** 40) })] })),
  ...Object.values(await allExamples()).map(({ broken }) => broken),
]

test('jobs give the same results by way of a worker as without one', async () => {
  const seen = new Set<string>()
  const run = async (jobs: Job[]) => {
    const [parcel, transfer] = serve(structuredClone(wrapJobs(jobs)))
    const results = unwrapResults(structuredClone(parcel, { transfer }))
    expect(results).toEqual(runJobs(jobs))
    for (const { mesh, damaged } of results) {
      if (mesh?.surface.indices.length) seen.add(mesh.kind)
      if (mesh?.signs.length && mesh.instances.length) seen.add('furniture')
      if (damaged) seen.add('damage')
    }
    return results
  }
  for (const text of MAPS) await new Engine({ size: 1, run }).update(parseDocument(text), { check: {}, tolerance: 0.1 })
  expect([...seen].sort()).toEqual(['damage', 'furniture', 'junction', 'road'])
}, 60_000)
