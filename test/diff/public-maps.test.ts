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
import { roadOf } from '../../src/shared/model/lookup'
import { unlessRefused } from '../support/edited'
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
    let applied = 0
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
        const after = unlessRefused(doc, call)
        if (!after) continue
        // A connecting road that leads from a road back to it is moved with that road.
        const count =
          call.action === 'move-road'
            ? changedElements(doc, after).after.filter(({ name }) => name === 'road').length
            : 1
        expect(diff(doc, after), name).toMatchObject(Array(count).fill(wanted))
        applied++
      }
    }
    expect(applied).toBeGreaterThan(1.5 * docs.length)
  },
)

/** Their links are wrong, and an edit that follows them as they are meant is rightly listed as changing them. */
const IMPURE = /BEL_Wervik|junction_m2a/

test.runIf(hasShared())(
  'reversing, splitting or merging a road of a public map is one change',
  { timeout: 120_000 },
  () => {
    const placed = ({ text }) =>
      new Set(text.match(/<(repeat|cornerRoad|validity|line s|CRG|explicit|tunnel|bridge)/g)).size
    let count = 0
    for (const { name, open } of docs.filter((each) => !IMPURE.test(each.name))) {
      const doc = open()
      const richest = blocksNamed(doc, 'road').toSorted((a, b) => placed(b) - placed(a))
      for (const { id: road, length, links } of richest.slice(0, 2).flatMap((block) => roadOf(block) ?? []))
        for (const call of [
          { action: 'reverse-road', road },
          { action: 'split-road', road, s: 0.43 * length },
          { action: 'merge-roads', road, with: links.end?.elementId ?? road },
        ]) {
          const after = unlessRefused(doc, call)
          if (!after) continue
          for (const found of [diff(doc, after), diff(after, doc)])
            expect(found, `${name} ${JSON.stringify(call)}`).toMatchObject([{ kind: 'changed', element: 'road' }])
          count++
        }
    }
    expect(count).toBeGreaterThan(100)
  },
)

test.runIf(hasShared()).each([
  ['maps/esmini/soderleden.xodr', '0', -1, ['0:-1']],
  ['maps/esmini/multi_intersections.xodr', '209', -3, ['209:-3', '235:2']],
  ['maps/esmini/parking_demo.xodr', '1', -1, ['1:-1', '2:-1']],
  ['maps/esmini/velodrome.xodr', '1', -1, ['1:-1']],
  ['maps/openscenario-api-test/SampleDatabase.xodr', '210', 2, ['208:-2', '210:2', '211:-2']],
  ['faults/signalled-crossroads.xodr', '1', -2, ['1:-2']],
])('a lane that is added to %s is named, and loses nothing', (path, road, lane, ids) => {
  const { doc } = openMap(readFileSync(shared(path)))
  const found = diff(doc, applyActions(doc, [{ action: 'add-lane', road, lane, follow: true }]))
  expect(found.filter(({ kind, loses }) => kind === 'removed' || loses)).toEqual([])
  expect(found.filter(({ kind, element }) => kind === 'added' && element === 'lane').map(({ id }) => id)).toEqual(ids)
})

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
      const after = unlessRefused(doc, call)
      if (!after) continue
      const wanted = errorsNotIn(before, await check(after))
      expect(messages(newErrors(doc, after)), `${name} ${JSON.stringify(call)}`).toEqual(messages(wanted))
      total += wanted.length
    }
  }
  expect(total).toBeGreaterThan(100)
})
