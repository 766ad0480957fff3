import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { blocksNamed, parseDocument, positionOfKey, type MapDocument } from '../../src/shared/document/document'
import { replaceBlockText } from '../../src/shared/document/splice'
import { Engine, type EngineOptions } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { heightsAt } from '../mesh/support'
import { map, road } from '../support/tiny-map'

const FULL = { check: {}, tolerance: 0.01 }
const ROUGH = { ...FULL, roughFrom: 2 }
const crossing = buildTemplate('crossroads')
const [{ key: junction }] = blocksNamed(crossing, 'junction')

async function opened(doc: MapDocument, options: EngineOptions) {
  const engine = new Engine(inlinePool)
  await engine.update(doc, options)
  return engine
}

const roughKeys = ({ meshes }: Engine) => [...meshes].flatMap(([key, { rough }]) => (rough ? key : []))
const triangles = ({ meshes }: Engine) =>
  [...meshes.values()].reduce((sum, mesh) => sum + mesh.surface.indices.length, 0)

test('a rough map has every road, its paving and its findings, in fewer triangles and without marks', async () => {
  const [full, rough] = [await opened(crossing, FULL), await opened(crossing, ROUGH)]
  expect(roughKeys(rough).sort()).toEqual([...full.meshes.keys()].sort())
  expect(roughKeys(full)).toEqual([])
  expect(triangles(rough)).toBeLessThan(triangles(full) / 2)
  expect([...rough.meshes.values()].some(({ marks }) => marks.paths.some((path) => path.startsWith('lanes')))).toBe(
    false,
  )
  expect(heightsAt(rough.meshes.get(junction)!, 0.3, 0.2)).toHaveLength(1)
  expect(rough.findings).toEqual(full.findings)
})

test('refining a junction brings its roads and no others, and refining all gives the full map', async () => {
  const [full, engine] = [await opened(crossing, FULL), await opened(crossing, ROUGH)]
  await engine.refine([junction])
  for (const mesh of engine.meshes.values()) expect(mesh.rough).toBe(mesh.kind === 'road' && !mesh.junction)
  await engine.refine(roughKeys(engine))
  expect(engine.meshes).toEqual(full.meshes)

  await engine.update(crossing, { ...ROUGH })
  expect(roughKeys(engine)).toEqual([])
})

test('an edit that comes during the refining is not drawn over', async () => {
  const engine = await opened(crossing, ROUGH)
  const [first, second] = blocksNamed(crossing, 'road')
  const edited = applyActions(crossing, [
    { action: 'set-lane-width', road: first!.id, section: 0, lane: -1, width: 5 },
    { action: 'remove-element', in: { element: 'road', id: second!.id }, path: '' },
  ])
  await Promise.all([engine.refine(roughKeys(engine)), engine.update(edited, ROUGH)])
  await engine.refine([second!.key])
  expect(engine.meshes).toEqual((await opened(edited, FULL)).meshes)
})

test('a half-typed road keeps its rough mesh, and asking for it changes nothing', async () => {
  const engine = await opened(crossing, ROUGH)
  const { key, text } = blocksNamed(crossing, 'road').at(-1)!
  const damaged = replaceBlockText(crossing, positionOfKey(crossing, key), text.replace('<lanes>', '<lanes'))
  await engine.update(damaged, ROUGH)
  await engine.refine([key])
  expect(roughKeys(engine)).toContain(key)
  let changes = 0
  engine.listen({ meshes: () => changes++ })
  await engine.refine(roughKeys(engine).filter((each) => each === key || each === junction))
  expect(changes).toBe(0)
})

test('a road past the mesh limit is reported at once', async () => {
  const engine = await opened(parseDocument(map(road('1'), road('2', { segments: [[900_000, 0.0005]] }))), ROUGH)
  expect(engine.findings.map(({ rule }) => rule)).toContain('mesh-limit')
})
