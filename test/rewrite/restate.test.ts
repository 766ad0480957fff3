import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { errorsIn, town } from '../actions/authoring'
import { changedLines, edited, roadIn } from '../support/edited'
import { seeded } from '../support/seeded'
import { connection, cubic, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { differences } from './same-roads'

const differing = (before: string, after: string) => differences(parseDocument(before), parseDocument(after))

test('the comparison notices a lane that moves, turns round or loses its link', () => {
  const text = map(
    road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })] }),
    road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
  )
  expect(differing(text, text)).toEqual([])
  expect(differing(text, swap(text, 'a="3.5"', 'a="3.52"'))[0]).toMatch(/is gone/)
  expect(differing(text, swap(text, 'junction="-1"', 'junction="-1" rule="LHT"'))[0]).toMatch(/is gone/)
  expect(differing(text, swap(text, '<successor id="-1"/>', ''))).toEqual([expect.stringMatching(/^lost/)])
})

describe('number-ids', () => {
  const call = { action: 'number-ids' }
  const signal = (id: string, s = 10) => tag('signal', { id, s, t: -5, orientation: '+', dynamic: 'no', type: '205' })

  test('leaves a map of numbers alone', () => {
    const text = textOf(town())
    expect(edited(text, call)).toBe(text)
  })

  test('numbers what needs it, keeps the old ids, and every reference follows', async () => {
    const rename = (element: string, from: string, id: string) => ({ action: 'rename-id', element, from, id })
    const before = applyActions(town(), [
      rename('road', '1', 'High Street'),
      rename('road', '3', '003'),
      rename('road', '4', '4294967298'),
      rename('junction', '100', '2'),
      rename('signal', '1', 'light'),
      rename('controller', '1', 'north'),
    ])
    const after = applyActions(before, [call])
    const text = textOf(after)
    const ids = after.blocks.filter(({ name }) => name === 'road' || name === 'junction').map(({ id }) => id!)
    expect(ids.filter((id) => String(Number(id) | 0) !== id)).toEqual([])
    expect(new Set(ids).size).toBe(ids.length)
    expect(Array.from(text.matchAll(/code="originalId" value="(.*?)"/g), ([, id]) => id).sort()).toEqual([
      '003',
      '2',
      '4294967298',
      'High Street',
      'light',
      'north',
    ])
    expect(await errorsIn(text)).toEqual([])
    expect(differences(before, after)).toEqual([])
    expect(edited(textOf(before), { ...call, elements: ['signal'] })).toContain('"High Street"')
  })

  test('parts namesakes unless something refers to them, and takes no number that a dangling reference names', () => {
    const signals = tag('signals', {}, signal('0'), signal('0', 20), signal('a', 30), signal('a', 40))
    const controls = ['a', '1'].map((signalId) => tag('control', { signalId }))
    const text = edited(map(road('1', { after: signals }), tag('controller', { id: 1 }, ...controls)), call)
    expect(Array.from(text.matchAll(/(?:signal id|signalId)="(.*?)"/g), ([, id]) => id).join()).toBe('0,2,3,3,3,1')
  })

  test.each([
    [7, '<userData code="originalId of connection 1" value="0"/>'],
    [8, '<userData code="originalId" value="0"/>'],
  ])('gives connections their own ids in revision 1.%i', (revision, note) => {
    const text = mapOfRevision(
      revision,
      road('1'),
      junction('9', connection('0', '1', '2 start'), connection('0', '1', '3 start')),
    )
    const after = edited(text, call)
    expect(after).toContain('<connection id="1" incomingRoad="1" connectingRoad="3"')
    expect(after).toContain(note)
  })
})

describe('simplify-shapes', () => {
  const call = { action: 'simplify-shapes' }

  test('changes only the shapes that say less than their kind', () => {
    const text = map(
      road('1', {
        segments: [
          [10, 0],
          [10, 0.01, 0.01],
          [10, 0, 0],
          [10, 1e-15],
          [10, 0.01, 0],
          [1000, 1e-7],
        ],
      }),
    )
    expect(changedLines(text, edited(text, call)).filter((line) => line.startsWith('+'))).toEqual([
      '+ <line/>',
      '+ <arc curvature="0.01"/>',
      '+ <line/>',
      '+ <line/>',
    ])
  })

  test('a poly3 becomes the same curve, where the revision has paramPoly3', () => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed)
      const [a, b, c, d] = [1, 0.3, 0.004, 0.00003].map((size) => size * (2 * random() - 1))
      const text = swap(map(road('1')), '<line/>', cubic('poly3', {}, a, b, c, d))
      const after = edited(text, call)
      expect(roadIn(after, '1').geometries[0]!.shape.kind).toBe('paramPoly3')
      expect(differing(text, after)).toEqual([])
      const old = swap(text, 'revMinor="7"', 'revMinor="3"')
      expect(() => edited(old, call)).toThrow('no paramPoly3')
      expect(edited(old, { ...call, shapes: ['arc', 'spiral'] })).toBe(old)
    }
  })
})

describe('borders and one-sided sections', () => {
  function fixture(seed: number) {
    const random = seeded(seed)
    const border = (sOffset: number, t: number) => cubic('border', { sOffset }, t, 0.01 * random(), -1e-4 * random())
    const bordered = (id: number, links: object = {}) =>
      lane(id, { width: false, ...links }, border(0, 4 * id), border(10 + 60 * random(), 4 * id))
    const oneSided = tag(
      'laneSection',
      { s: 20 + 50 * random(), singleSide: true },
      tag('right', {}, lane(-1, { from: -1 })),
    )
    const offset = cubic('laneOffset', { s: 0 }, random(), 0.002)
    const first = section(0, bordered(2), lane(1), bordered(-1, { to: -1 }), bordered(-2))
    return map(road('1', { segments: [[100, 0, 0.01]], sections: [offset, first, oneSided] }))
  }

  test.each([
    ['borders-to-widths', '<border'],
    ['complete-sections', 'singleSide'],
  ])('%s keeps the surface and the traffic', (action, gone) => {
    for (let seed = 0; seed < 15; seed++) {
      const after = edited(fixture(seed), { action, road: 1 })
      expect(after).not.toContain(gone)
      expect(differing(fixture(seed), after)).toEqual([])
    }
  })

  test('a border that cannot be read, or lies on the wrong side, is refused', () => {
    const crossed = swap(fixture(1), 'a="-4"', 'a="4"')
    expect(() => edited(crossed, { action: 'borders-to-widths' })).toThrow('border of lane -1 of road 1 lies inside')
    const text = swap(fixture(1), 'a="8"', 'a="eight"')
    expect(() => edited(text, { action: 'borders-to-widths' })).toThrow('wrong "a" in <border>')
  })
})
