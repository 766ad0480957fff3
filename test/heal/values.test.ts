import { describe, expect, test } from 'vitest'
import { cubic, lane, map, road, section, swap, tag } from '../support/tiny-map'
import { healed } from './healed'

async function expectHealed(broken: string, sound: string) {
  const { text, left } = await healed(broken)
  expect(text).toBe(sound)
  expect(left).toEqual([])
}

describe('validities', () => {
  const light = (id: number, t: number, from: number, to = from) =>
    tag(
      'signal',
      { id, s: 99, t, orientation: '+', dynamic: 'yes', zOffset: 5, country: 'OpenDRIVE', type: 1000001, subtype: -1 },
      tag('validity', { fromLane: from, toLane: to }),
    )
  const signed = (...lights: string[]) =>
    map(road('1', { lanes: [lane(-1), lane(-2)], after: tag('signals', {}, ...lights) }))
  const indexed = signed(light(1, -5.25, 0), light(2, -1.75, 1))

  test("SUMO's lane indexes become the lanes under the signals, index 0 too", () =>
    expectHealed(indexed, signed(light(1, -5.25, -2), light(2, -1.75, -1))))

  test('in a left-hand map of SUMO, index 0 is the lane on the left', () => {
    const leftHand = (text: string) => swap(text, '<OpenDRIVE', '<!-- <lefthand value="true"/> -->\n<OpenDRIVE')
    return expectHealed(leftHand(indexed), leftHand(signed(light(1, -1.75, -1), light(2, -5.25, -2))))
  })

  test.each([
    ['a wrong sign is turned', light(1, -9, 2), light(1, -9, -2)],
    ['a signal over a lane gets that lane', light(1, -5, -4), light(1, -5, -2)],
    ['one beside the road gets the lanes that drive towards it', light(1, -9, -4), light(1, -9, -2, -1)],
  ])('%s', (_, broken, sound) => expectHealed(signed(broken), signed(sound)))

  test('one that no lane drives towards is left to the user', async () => {
    const { left, repairs } = await healed(swap(signed(light(1, -9, 3)), 'orientation="+"', 'orientation="-"'))
    expect([repairs, left[0]!.reason]).toEqual([[], expect.stringContaining('No lane drives towards it')])
  })
})

describe('numbers', () => {
  const plain = map(road('1'))
  test.each(['3.5+2e-07i', '3.50000000+0', '3.50000000D+00', 'np.float64(3.5)'])('%s is read', (spelt) =>
    expectHealed(swap(plain, 'a="3.5"', `a="${spelt}"`), plain),
  )

  test.each(['3.5+2i', 'wide'])('%s is not guessed', async (spelt) => {
    const { repairs, left } = await healed(swap(plain, 'a="3.5"', `a="${spelt}"`))
    expect([repairs, left.length]).toEqual([[], 1])
  })

  const hilly = (...records: string[]) => map(road('1', { profiles: tag('elevationProfile', {}, ...records) }))
  const [rise, top] = [cubic('elevation', { s: 0 }, 40, 0.1), cubic('elevation', { s: 60 }, 48)]
  const unreadable = (s: number) => tag('elevation', { s, a: 'nan', b: 'nan', c: 'nan', d: 'nan' })

  test('an unreadable record joins its neighbours, however far from 0 they lie', () =>
    expectHealed(hilly(rise, unreadable(20), top), hilly(rise, cubic('elevation', { s: 20 }, 42, 0.15), top)))

  test('one that the next replaces at once is removed', () => {
    const level = cubic('elevation', { s: 80 }, 48)
    return expectHealed(hilly(rise, unreadable(80), level), hilly(rise, level))
  })

  test('a spiral takes a missing curvature from the segment before', () => {
    const bend = map(
      road('1', {
        segments: [
          [20, 0.01],
          [20, 0.01, 0],
        ],
      }),
    )
    return healed(swap(bend, 'curvStart="0.01" ', '')).then(({ text }) =>
      expect(text).toBe(swap(bend, 'curvStart="0.01" curvEnd="0"', 'curvEnd="0" curvStart="0.01"')),
    )
  })

  test("a rule's own guess is tried, but nothing is removed to hide a fault", async () => {
    await expectHealed(swap(plain, 'length="100"', 'length="100 m"'), plain)
    const { repairs } = await healed(swap(plain, '<line/>', '<line/><arc curvature="0.01"/>'))
    expect(repairs).toEqual([])
  })
})

describe('a lane with no width', () => {
  const two = (width: number | false) =>
    map(
      road('1', {
        sections: [section(0, lane(-1, { to: -1, width: 3.25 })), section(50, lane(-1, { from: -1, width }))],
      }),
    )

  test('takes that of the lane that it is linked to', () => expectHealed(two(false), two(3.25)))

  test('stays at 0 if it carries no traffic', () => {
    const edged = (width: number | false) => map(road('1', { lanes: [lane(-1), lane(-2, { type: 'none', width })] }))
    return expectHealed(edged(false), edged(0))
  })

  test('is left to the user if nothing shows it', async () => {
    const { repairs, left } = await healed(map(road('1', { lanes: [lane(-1, { width: false })] })))
    expect([repairs, left[0]!.reason]).toEqual([[], expect.stringContaining('Give it one')])
  })
})

describe('what its place or its links show', () => {
  const lanes = (end: 'from' | 'to') => [-1, -2].map((id) => lane(id, { [end]: id }))
  const sound = map(road('1', { sections: [section(0, ...lanes('to')), section(50, ...lanes('from'))] }))

  test.each([
    ['the id of a lane', '<lane id="-2"', '<lane id="x"'],
    ['the s of the first section', '<laneSection s="0"', '<laneSection s=""'],
    ['a width', 'a="3.5"', 'a="nan"'],
    ['the type of a lane', '<lane id="-1" type="driving"', '<lane id="-1"'],
    ['a shape that is there twice', '<line/>', '<line/>\n        <line/>'],
  ])('%s', (_, from, to) => expectHealed(swap(sound, from, to), sound))
})
