import { expect, test } from 'vitest'
import { colourAt, flatPaint } from '../../src/shared/mesh/flatten'
import { markColour } from '../../src/shared/mesh/palette'
import { cubic, lane, road, swap, tag } from '../support/tiny-map'
import { expectNear, extentOf, heightsAt, meshOf, verticesOf } from './support'

function marked(id: number, values: Record<string, string | number>, ...inside: string[]) {
  const mark = tag('roadMark', { sOffset: 0, ...values }, ...inside)
  const mesh = meshOf(
    id ? road('1', { lanes: [lane(id, {}, mark)] }) : swap(road('1'), 'type="none"/>', `type="none">${mark}</lane>`),
  )
  const paint = flatPaint(mesh.marks)
  return { mesh, paint, at: (x: number, y: number) => heightsAt(mesh, x, y, paint).length > 0 }
}

test.each([
  [{}, 0.12],
  [{ weight: 'bold' }, 0.25],
  [{ width: 0.4 }, 0.4],
])('a solid line with %o is centred on the outer edge', (values, width) => {
  const { mesh, paint } = marked(-1, { type: 'solid', color: 'yellow', ...values })
  expectNear(extentOf(verticesOf(mesh, paint)), [0, -3.5 - width / 2, 0.01, 100, -3.5 + width / 2, 0.01])
  expect(colourAt(paint, 0)).toBe(markColour('yellow'))
})

test.each([
  [1, 3.38, 3.62],
  [-1, -3.38, -3.62],
  [0, 0.12, -0.12],
])('"solid broken" on lane %i has its solid line first', (id, solid, broken) => {
  const { at } = marked(id, { type: 'solid broken' })
  expect([at(1, solid), at(5, solid), at(1, broken), at(5, broken)]).toEqual([true, true, true, false])
})

test('a pattern repeats from its own offsets, and its dashes cost no vertices', () => {
  const line = tag('line', { length: 2, space: 3, sOffset: 1, tOffset: 0.5, width: 0.2 })
  const { mesh, at } = marked(-1, { type: 'solid', sOffset: 10 }, tag('type', {}, line))
  expect([10.9, 11.1, 12.9, 13.1, 96.1, 98.1].map((x) => at(x, -3))).toEqual([false, true, true, false, true, false])
  expect(mesh.marks.part).toHaveLength(4)
})

test('an explicit line is drawn once', () => {
  const { mesh, paint } = marked(
    1,
    { type: 'custom' },
    tag('explicit', {}, tag('line', { length: 4, sOffset: 7, tOffset: -1, width: 0.2 })),
  )
  expectNear(extentOf(verticesOf(mesh, paint)), [7, 2.4, 0.01, 11, 2.6, 0.01])
})

test('sway shifts the line and not the lane', () => {
  const { mesh, at } = marked(1, { type: 'solid' }, cubic('sway', { ds: 0 }, 0, 0, 0.0002))
  for (let x = 3; x < 100; x += 7)
    expect([0.04, 0.08].map((off) => at(x, 3.5 + 0.0002 * x * x + off))).toEqual([true, false])
  expect(heightsAt(mesh, 90, 3.6)).toEqual([])
})
