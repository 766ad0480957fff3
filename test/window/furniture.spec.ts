import { expect, test } from '../support/editor'
import { map, road, tag } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'

test('objects and signals are drawn in few calls, and a click selects their XML', async ({ page, openEditor }) => {
  const objects = [
    tag('object', { id: 1, type: 'building', s: 30, t: 12, length: 8, width: 6, height: 4 }),
    tag('object', { id: 2, type: 'tree', s: 0, t: -12 }, tag('repeat', { s: 0, length: 100, distance: 5 })),
    tag('object', { id: 3, type: 'crosswalk', s: 50, t: 0, length: 4, width: 7 }),
  ]
  const stop = tag('signal', { id: 1, type: 206, s: 42, t: -5, zOffset: 2, orientation: '+', hOffset: Math.PI / 2 })
  await openEditor(map(road('1', { after: tag('objects', {}, ...objects) + tag('signals', {}, stop) })))
  const viewport = viewportOf(page)
  await viewport.frame([[40, 0, 0]], 45)
  expect((await viewport.counts()).calls).toBeLessThan(12)

  for (const [point, path] of [
    [[30, 12, 4], 'objects/object'],
    [[40, -12, 4], 'objects/object[1]'],
    [[50, 1.2, 0], 'objects/object[2]'],
    [[42.2, -5.07, 2.4], 'signals/signal'],
  ] as const) {
    await viewport.click([...point])
    expect(await viewport.selection()).toEqual([`road 1 ${path}`])
  }
})
