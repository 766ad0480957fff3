import { test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksById, parseDocument, type MapDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool, type Pool } from '../../src/shared/engine/pool'
import { exported, loadGlb } from '../export/support'
import { map, road, tag } from '../support/tiny-map'
import { expectNear } from './support'

const position = tag('positionRoad', { roadId: 2, s: 30, t: -5, zOffset: 2, hOffset: 0 })
const signal = tag('signal', { id: 7, s: 10, t: -4, type: 206, orientation: '+', height: 1, width: 1 }, position)
const text = map(road('1', { after: tag('signals', {}, signal) }), road('2', { at: [0, 50, Math.PI / 2] }))
const asInWorker: Pool = { ...inlinePool, run: (jobs) => inlinePool.run(structuredClone(jobs)) }

test('a signal stands on the road that its positionRoad names, and follows that road', async () => {
  const engine = new Engine(asInWorker)
  const options = { tolerance: 0.01, check: {} }
  const faceIn = async (doc: MapDocument) => {
    await engine.update(doc, options)
    const { origin, signs } = engine.meshes.get(blocksById(doc, 'road', '1')[0]!.key)!
    return origin.map((zero, axis) => zero + signs[0]!.matrix[12 + axis]!)
  }
  const doc = parseDocument(text)
  const other = { element: 'road', id: '2' }
  const set = (path: string, values: object) =>
    applyActions(doc, [{ action: 'set-attributes', in: other, path, values }])
  expectNear(await faceIn(doc), [5, 79.93, 2.5], 1e-4)
  expectNear(await faceIn(set('planView/geometry', { x: 200 })), [205, 79.93, 2.5], 1e-4)
  // With no such road, its own s and t are all that there is.
  expectNear((await faceIn(parseDocument(text.replace('road id="2"', 'road id="3"')))).slice(0, 2), [9.93, -4], 1e-4)
  expectNear(await faceIn(doc), [5, 79.93, 2.5], 1e-4)
})

test('and an export has it there', async () => {
  const { extent } = await loadGlb(await exported(text, 'a.glb', { axes: 'opendrive' }))
  expectNear(extent('signal_7'), [4.5, 79.93, 2, 5.5, 79.93, 3], 0.05)
})
