import { OBJLoader } from 'three/examples/jsm/loaders/OBJLoader.js'
import { Box3 } from 'three'
import { expect, test } from 'vitest'
import { blocksById, parseDocument } from '../../src/shared/document/document'
import { exportMap, type ExportOptions } from '../../src/shared/engine/export-map'
import { inlinePool } from '../../src/shared/engine/pool'
import { obj } from '../../src/shared/export/obj'
import { expectNear } from '../mesh/support'
import { junction, lane, map, road, tag } from '../support/tiny-map'

async function exported(doc: ReturnType<typeof parseDocument>, options: Partial<ExportOptions> = {}) {
  const { files, omissions } = await exportMap(doc, obj, inlinePool, { fileName: 'my town.obj', ...options })
  const [text, materials] = files.map(({ chunks }) => Buffer.concat([...chunks]).toString()) as [string, string]
  const group = new OBJLoader().parse(text)
  const extent = (name: string) => {
    const { min, max } = new Box3().setFromObject(group.getObjectByName(name)!)
    return [...min, ...max]
  }
  return { files, text, materials, omissions, extent, names: group.children.map(({ name }) => name) }
}

test('another reader finds surface, marks and objects in their places, with every material', async () => {
  const lanes = [lane(1, {}, tag('roadMark', { sOffset: 0, type: 'broken' }))]
  const after = tag('objects', {}, tag('object', { s: 10, t: 6, length: 2, width: 2, height: 3 }))
  const { extent, text, materials, files } = await exported(parseDocument(map(road('1', { lanes, after }))))
  expectNear(extent('road_1'), [0, 0, -3.5, 100, 0, 0])
  expectNear(extent('marks_1'), [0, 0.01, -3.56, 100, 0.01, -3.44])
  expectNear(extent('objects_1'), [9, 0, -7, 11, 3, -5])
  expect(text).toContain(`\nmtllib ${files[1]!.name}\n`)
  expect(text.match(/(?<=usemtl ).*/g)).toEqual(materials.match(/(?<=newmtl ).*/g))
})

test('a far-away map is centred, and a selection lies where it would in the whole', async () => {
  const doc = parseDocument(
    map(road('1', { at: [5e5, 54e5] }), road('2', { at: [5e5 + 100, 54e5], junction: '9' }), junction('9')),
  )
  const keys = new Set([blocksById(doc, 'junction', '9')[0]!.key])
  const { extent, names } = await exported(doc, { keys, axes: 'opendrive' })
  expect(names).toEqual(['road_2'])
  expectNear(extent('road_2'), [0, -3.5, 0, 100, 3.5, 0])
})

test('an id stays one name, and a road that cannot be meshed is named and left out', async () => {
  const { names, omissions } = await exported(parseDocument(map(road('a&#10;v 1 2 3 #\\'), road('2', { lanes: [] }))))
  expect(names).toEqual(['road_a_v_1_2_3___'])
  expect(omissions).toEqual(['road 2 is left out: it has no lane with a width'])
})

test('a cancelled export gives no files', async () => {
  const controller = new AbortController()
  const work = exported(parseDocument(map(road('1'))), {
    signal: controller.signal,
    progress: () => controller.abort(),
  })
  await expect(work).rejects.toThrow(/abort/)
})
