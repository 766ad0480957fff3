import { expect, test } from 'vitest'
import { check, openMap } from '../../src/shared'
import { degrees, metres } from '../../src/shared/rules/words'
import { allExamples } from '../rules/example'
import { cubic, lane, map, road, swap, tag } from '../support/tiny-map'
import { gappedMap } from './maps'

const found = async (text: string, rule: string) => (await check(openMap(text))).find((each) => each.rule === rule)

test('a gap is in metres, and lies at the end of its lane', async () => {
  const gap = await found(gappedMap(0.3456), 'lane-gap')
  expect(gap).toMatchObject({ x: 100, z: 0, measure: 0.3456, unit: 'm', quantity: 'gap' })
  expect([0, -3.5]).toContain(gap!.y)
})

test('a kink and a step in superelevation are in radians', async () => {
  const kinked = swap(map(road('1', { segments: [50, 50] })), /(x="50" y="0") hdg="0"/, '$1 hdg="0.25"')
  expect(await found(kinked, 'segment-kink')).toMatchObject({ x: 50, y: 0, measure: 0.25, unit: 'rad' })
  const rolls = [cubic('superelevation', { s: 0 }), cubic('superelevation', { s: 40 }, -0.05)]
  const rolled = map(road('1', { profiles: tag('lateralProfile', {}, ...rolls) }))
  expect(await found(rolled, 'profile-step')).toMatchObject({ x: 40, measure: 0.05, unit: 'rad', quantity: 'roll' })
})

test('a measure is never negative', async () => {
  const narrow = map(road('1', { lanes: [lane(-1, { width: -2 })] }))
  expect(await found(narrow, 'negative-width')).toMatchObject({ measure: 2, quantity: 'width' })
  const short = swap(map(road('1')), 'length="100"', 'length="90"')
  expect(await found(short, 'road-length')).toMatchObject({ measure: 10, quantity: 'length' })
})

test('what has no place or size has nulls', async () => {
  const nothing = { x: null, y: null, z: null, measure: null, unit: null, quantity: null }
  expect(await found(swap(map(road('1')), /<header.*/, ''), 'no-header')).toMatchObject(nothing)
})

test('every rule whose message gives the size of a fault gives it as a number too', async () => {
  let measured = 0
  for (const [rule, { broken }] of Object.entries(await allExamples())) {
    // These name a place along a road, the value as written, and two sizes whose difference is the measure.
    if (['road-overlap', 'heading-in-degrees', 'lane-fold', 'not-opendrive'].includes(rule)) continue
    const finding = await found(broken, rule)
    if (!finding || !/\d( m\b|°)/.test(finding.message)) continue
    expect(finding.measure, rule).toBeGreaterThan(0)
    expect(finding.message, rule).toContain((finding.unit === 'm' ? metres : degrees)(finding.measure!))
    measured++
  }
  expect(measured).toBeGreaterThan(15)
})
