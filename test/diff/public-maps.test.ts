import { readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { diff } from '../../src/shared/diff/diff'
import { changedElements } from '../../src/shared/document/difference'
import { blocksNamed, parseDocument, textOf } from '../../src/shared/document/document'
import { openMap } from '../../src/shared/document/file'
import { Engine } from '../../src/shared/engine/engine'
import { errorsNotIn, newErrors } from '../../src/shared/actions/new-errors'
import { inlinePool } from '../../src/shared/engine/pool'
import { orReason } from '../../src/shared/refusal'
import { hasShared, publicMaps, shared } from '../support/needs'
import { seeded } from '../support/seeded'

const docs = publicMaps()
  .filter((name) => statSync(shared('maps', name)).size < 600_000)
  .map((name) => ({ name, open: () => openMap(readFileSync(shared('maps', name))).doc }))
const anyRoad = (doc, random) => {
  const roads = blocksNamed(doc, 'road')
  return roads[Math.floor(random() * roads.length)]!.id
}

test.runIf(hasShared())(
  'respelling a public map is no change, and moving or renaming a road is one',
  { timeout: 120_000 },
  () => {
    const random = seeded(1)
    for (const { name, open } of docs) {
      const doc = open()
      const respelt = textOf(doc).replace(
        / (x|y|s|t|hdg|length|[a-d])="(-?[\d.]+(?:e[-+]?\d+)?)"/g,
        (_, key, value) => ` ${key}="${Number(value).toExponential(17)}"`,
      )
      expect(diff(doc, parseDocument(respelt)), name).toEqual([])
      const road = anyRoad(doc, random)
      for (const [call, wanted] of [
        [
          { action: 'move-road', road, dx: 3, dy: 4 },
          { kind: 'moved', metres: expect.closeTo(5, 3) },
        ],
        [
          { action: 'rename-road', road, id: '987654' },
          { kind: 'changed', was: road },
        ],
      ]) {
        const after = orReason(() => applyActions(doc, [call]))
        if (typeof after === 'string') continue
        // A connecting road that leads from a road back to it is moved with that road.
        const count = call.action === 'move-road' ? changedElements(doc, after).after.length : 1
        expect(diff(doc, after), name).toMatchObject(Array(count).fill(wanted))
      }
    }
  },
)

test.runIf(hasShared())('the new errors around an edit are those of the whole map', { timeout: 120_000 }, async () => {
  const random = seeded(2)
  const check = async (doc) => {
    const engine = new Engine(inlinePool)
    await engine.update(doc, { check: {}, once: true })
    return engine.findings
  }
  const messages = (findings) => findings.map(({ message }) => message).sort()
  let total = 0
  for (const { name, open } of docs) {
    const doc = open()
    const before = await check(doc)
    for (const call of [
      { action: 'move-road', road: anyRoad(doc, random), dx: 3, dy: 4 },
      { action: 'remove-element', in: { element: 'road', id: anyRoad(doc, random) }, path: '' },
      {
        action: 'set-attributes',
        in: { element: 'road', id: anyRoad(doc, random) },
        path: '',
        values: { id: anyRoad(doc, random) },
      },
    ]) {
      const after = orReason(() => applyActions(doc, [call]))
      if (typeof after === 'string') continue
      const wanted = errorsNotIn(before, await check(after))
      expect(messages(newErrors(doc, after)), `${name} ${JSON.stringify(call)}`).toEqual(messages(wanted))
      total += wanted.length
    }
  }
  expect(total).toBeGreaterThan(100)
})
