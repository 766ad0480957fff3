import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { surfacePoint } from '../../src/shared/geometry/station'
import { roadById } from '../../src/shared/model/lookup'
import { connection, junction, lane, map, road, section, swap, tag } from '../support/tiny-map'
import { healed, movementsIn } from './healed'
import { arriving, crossing, CROSSING, ENTRY, first, leaving, PAIR, second, through } from './maps'

async function expectHealed(broken: string, sound: string) {
  const healing = await healed(broken)
  expect(healing.text).toBe(sound)
  expect(healing.left).toEqual([])
  expect(healing.repairs.some(({ safe }) => !safe)).toBe(true)
  return healing
}

describe('road links', () => {
  test('one to a junction that was never written is removed, and the reason says that it is a dead end', async () => {
    const back = (options = {}) => road('2', { at: [100, 0, Math.PI], lanes: [lane(-1)], ...options })
    const { repairs } = await expectHealed(
      map(arriving(), back({ from: 'junction 9' })),
      map(arriving({ to: undefined }), back()),
    )
    expect(repairs[0]!.reason).toBe(
      'The map has no junction 9, and no road goes on from the end of road 1, so it is a dead end.',
    )
  })

  test('one that dangles goes to the road that lies there', () =>
    expectHealed(
      map(first({ to: '77 start' }), second({ at: [100.05, 0], from: undefined, lanes: [lane(-1)] })),
      map(first(), second({ at: [100.05, 0] })),
    ))

  test('one that dangles is kept while a road lies there beyond reach', async () => {
    const broken = map(first({ to: '77 start' }), second({ at: [101.8, 0], from: undefined, lanes: [lane(-1)] }))
    const { text, left } = await healed(broken, { within: 0.1 })
    expect([text, left.map(({ finding }) => finding.rule)]).toEqual([broken, ['road-link-dangling']])
  })

  test('one to a far road that does not answer is removed', () =>
    expectHealed(
      map(first(), second({ at: [300, 50], from: undefined, lanes: [lane(-1)] })),
      map(first({ to: undefined, lanes: [lane(-1)] }), second({ at: [300, 50], from: undefined, lanes: [lane(-1)] })),
    ))

  test('two that are crossed go to the roads that lie there', async () => {
    const four = (to: string[], from: string[]) =>
      map(
        first({ to: `${to[0]} start` }),
        second({ from: `${from[0]} end` }),
        road('3', { at: [0, 50], to: `${to[1]} start`, lanes: [lane(-1, { to: -1 })] }),
        road('4', { at: [100, 50], from: `${from[1]} end`, lanes: [lane(-1, { from: -1 })] }),
      )
    await expectHealed(four(['4', '2'], ['3', '1']), four(['2', '4'], ['1', '3']))
  })

  test('a connecting road that nearly touches its exit is linked to it, and its turn comes back', async () => {
    const loose = through({ to: undefined, lanes: [lane(-1, { from: -1 })] })
    const { doc, left } = await healed(map(arriving(), leaving({ at: [120, 0.3] }), loose, junction('9', ENTRY)))
    expect([movementsIn(doc), left]).toEqual([movementsIn(parseDocument(CROSSING)), []])
  })

  test('a turn whose road is gone is left to the user', async () => {
    const broken = map(arriving(), through(), junction('9', ENTRY))
    const { text, left } = await healed(broken)
    expect([text, left[0]!.reason]).toEqual([broken, expect.stringContaining('delete connecting road 10')])
  })
})

describe('junctions', () => {
  const bend = (id: string) => through({ junction: id, segments: [[10 * Math.PI, -0.05]], to: '3 start' }, '11')
  const south = (from?: string) => road('3', { at: [120, -20, -Math.PI / 2], from, lanes: [lane(-1)] })
  const turn = (id: string) => connection(id, '1', '11 start', [-1, -1])

  test('those that share an arm become one', async () => {
    const { titles } = await expectHealed(
      map(
        arriving({ to: undefined }),
        leaving(),
        south('junction 8'),
        through(),
        bend('8'),
        junction('9', ENTRY),
        junction('8', turn('0')),
      ),
      map(arriving(), leaving(), south('junction 9'), through(), bend('9'), junction('9', ENTRY, turn('1'))),
    )
    expect(titles).toEqual(['Merge junction 8 into junction 9'])
  })

  test('merging keeps one reference to each controller, and one place in a group', () => {
    const controller = (id: number) => tag('controller', { id })
    const group = (...ids: number[]) =>
      tag('junctionGroup', { id: 1, type: 'unknown' }, ...ids.map((id) => tag('junctionReference', { junction: id })))
    const before = parseDocument(
      map(junction('9', ENTRY, controller(1)), junction('8', turn('0'), controller(1), controller(2)), group(9, 8)),
    )
    const after = applyActions(before, [{ action: 'merge-junctions', junction: '9', others: ['8'] }])
    expect(textOf(after)).toBe(map(junction('9', ENTRY, turn('1'), controller(1), controller(2)), group(9)))
    expect(() => applyActions(before, [{ action: 'merge-junctions', junction: '9', others: ['9'] }])).toThrow('twice')
  })

  test('one that is missing is made from its connecting roads', () =>
    expectHealed(map(arriving(), leaving(), through()), swap(CROSSING, '<junction id', '<junction name="" id')))

  test('one whose roads are all gone is removed, with the links to it', () =>
    expectHealed(map(arriving(), junction('9', ENTRY)), map(arriving({ to: undefined }))))

  test('a connection into no road is removed', () =>
    expectHealed(crossing(ENTRY, connection('1', '1', '55 start', [-1, -1])), CROSSING))

  test('a connection that describes the way out is removed', () =>
    expectHealed(crossing(ENTRY, connection('1', '2', '10 start', [-1, -1])), CROSSING))

  test('a connection that is missing is added, though its lanes do not quite meet', async () => {
    const { doc, left } = await healed(
      map(
        arriving({ to: 'junction 9' }),
        leaving(),
        through({ lanes: [lane(-1, { to: -1 })], at: [100, 0.05] }),
        junction('9'),
      ),
    )
    expect([left, movementsIn(doc)]).toEqual([[], movementsIn(parseDocument(CROSSING))])
  })

  test("a road gets the junction that its arms name, or none if they don't", async () => {
    await expectHealed(swap(PAIR, 'junction="-1"', 'junction="0"'), PAIR)
    const { doc } = await healed(map(arriving(), leaving(), through({ junction: '5' }), junction('9')))
    expect(textOf(doc)).toBe(CROSSING)
  })

  test('an arm with no way on gets one', async () => {
    const north = road('3', { at: [110, 110, -Math.PI / 2], segments: [95], to: 'junction 9', lanes: [lane(-1)] })
    const { doc, left } = await healed(map(arriving(), leaving(), north, through(), junction('9', ENTRY)))
    expect([left, movementsIn(doc).filter((step) => step.startsWith('3:')).length]).toEqual([[], 1])
  })

  test.each(['start', 'end'])(
    'several roads on one end get a junction, and nothing moves: branches by their %s',
    async (end) => {
      const branch = (id: string, curvature: number) =>
        road(id, { at: [100, 0], segments: [[60, curvature]], from: '1 end', lanes: [lane(-1, { from: -1 })] })
      const fork = parseDocument(map(first(), branch('2', 0.01), branch('3', -0.01)))
      const turned = ['2', '3'].map((id) => ({ action: 'reverse-road', road: id }))
      const before = end === 'end' ? applyActions(fork, turned) : fork
      const { doc, left, repairs } = await healed(textOf(before), { within: 0 })
      expect([left, repairs.flatMap(({ moves }) => moves)]).toEqual([[], []])
      for (const id of ['2', '3']) {
        const [old, now] = [roadById(before, id)!, roadById(doc, id)!]
        const [from, to] = end === 'end' ? [25, 25] : [35, 25]
        expect(surfacePoint(now, to, 0)).toEqual(surfacePoint(old, from, 0).map((value) => expect.closeTo(value, 6)))
        const piece = now.links[end as 'start']!.elementId
        expect(roadById(doc, '1')!.links.end).toMatchObject({ elementType: 'junction', elementId: piece })
      }
      expect(movementsIn(doc).filter((step) => step.startsWith('1:'))).toHaveLength(2)
      expect(movementsIn(doc).filter((step) => /> [23]:/.test(step))).toHaveLength(2)
    },
  )
})

describe('duplicate ids', () => {
  const others = (a: string, b: string) => [
    road(a, { at: [0, 50], to: `${b} start`, lanes: [lane(-1, { to: -1 })] }),
    road(b, { at: [100, 50], from: `${a} end`, lanes: [lane(-1, { from: -1 })] }),
  ]

  test('the later road gets another, with the links that lie at it', () =>
    expectHealed(map(first(), second(), ...others('3', '2')), map(first(), second(), ...others('3', '4'))))

  test('the later junction gets another, with its roads and arms', () => {
    const two = (id: string) =>
      map(
        arriving(),
        leaving(),
        through(),
        road('3', { at: [0, 50], to: `junction ${id}`, lanes: [lane(-1)] }),
        road('4', { at: [120, 50], from: `junction ${id}`, lanes: [lane(-1)] }),
        through({ at: [100, 50], junction: id, from: '3 end', to: '4 start' }, '11'),
        junction('9', ENTRY),
        junction(id, connection('0', '3', '11 start', [-1, -1])),
      )
    return expectHealed(two('9'), two('12'))
  })

  test('a road that is there twice is left to the user', async () => {
    const { left, repairs } = await healed(map(road('1'), road('1')))
    expect([repairs, left[0]!.reason]).toEqual([[], expect.stringContaining('word for word')])
  })
})

describe('lane links', () => {
  test('those that all sides state in mirror order are put right together', async () => {
    const wide = { lanes: [lane(-1), lane(-2)] }
    const linked = (one: number, two: number) =>
      map(
        arriving(wide),
        leaving(wide),
        through({ lanes: [lane(-1, { from: one, to: one }), lane(-2, { from: two, to: two })] }),
        junction('9', connection('0', '1', '10 start', [one, -1], [two, -2])),
      )
    const { repairs, doc } = await healed(linked(-2, -1))
    expect(movementsIn(doc)).toEqual(movementsIn(parseDocument(linked(-1, -2))))
    expect(repairs).toMatchObject([{ site: { element: 'junction', id: '9' }, rules: ['lane-link-wrong'], moves: [] }])
  })

  test('so are those of a connecting road that lies too far askew to face any lane', async () => {
    const wide = { lanes: [lane(-1), lane(-2)] }
    const linked = (one: number, two: number) =>
      map(
        arriving(wide),
        leaving({ ...wide, at: [102, -2] }),
        through({
          at: [100, 0, -Math.PI / 4],
          segments: [2 * Math.SQRT2],
          lanes: [lane(-1, { from: one, to: one }), lane(-2, { from: two, to: two })],
        }),
        junction('9', connection('0', '1', '10 start', [one, -1], [two, -2])),
      )
    expect(movementsIn((await healed(linked(-2, -1))).doc)).toEqual(movementsIn(parseDocument(linked(-1, -2))))
  })

  test('of two lanes that merge, the one that lies in line is named back', () => {
    const merging = first({ lanes: [lane(-1, { to: -1 }), lane(-2, { to: -1, width: 0.05 })] })
    return expectHealed(map(merging, second({ lanes: [lane(-1)] })), map(merging, second()))
  })

  test('a lane that ends between two sections names none', () => {
    const narrowing = (to?: number) =>
      map(
        road('1', {
          sections: [section(0, lane(-1, { to: -1 }), lane(-2, { to })), section(50, lane(-1, { from: -1 }))],
        }),
      )
    return healed(narrowing(-2)).then(({ left, doc }) =>
      expect([left, movementsIn(doc)]).toEqual([[], ['1:0:-1 > 1:1:-1']]),
    )
  })

  test('lanes that both sections link crosswise are linked as they lie', () => {
    const two = (one: number, other: number) =>
      map(
        road('1', {
          sections: [
            section(0, lane(-1, { to: one }), lane(-2, { to: other })),
            section(50, lane(-1, { from: one }), lane(-2, { from: other })),
          ],
        }),
      )
    return expectHealed(two(-2, -1), two(-1, -2))
  })

  test('a road keeps to the side of those around it, and of two that disagree the user must choose', async () => {
    const middle = (rule: 'LHT' | 'RHT') => second({ rule, to: '3 start', lanes: [lane(-1, { from: -1, to: -1 })] })
    const last = road('3', { at: [200, 0], from: '2 end', lanes: [lane(-1, { from: -1 })] })
    await expectHealed(map(first(), middle('LHT'), last), map(first(), middle('RHT'), last))
    const { repairs, left } = await healed(map(first(), second({ rule: 'LHT' })))
    expect([repairs, left[0]!.reason]).toEqual([[], expect.stringContaining('which of the two roads')])
  })
})
