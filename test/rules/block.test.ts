import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { textOf } from '../../src/shared/document/document'
import { roadById } from '../../src/shared/model/lookup'
import { unlessRefused } from '../support/edited'
import { checked } from '../support/findings'
import { cubic, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { allExamples } from './example'

const winding = map(road('1', { at: [10, 20, 0.5], segments: [60, [40, 0.01], [30, 0.01, 0], 20] }))
const serious = async (text: string) => {
  const { doc, findings } = await checked(text)
  return { doc, findings: findings.filter(({ severity }) => severity !== 'info') }
}

test.each([
  ['<planView>', '<predecessor/>', 'Road 1 has <predecessor>, which belongs in <link>.'],
  ['<planView>', '<laneOffset/>', 'Road 1 has <laneOffset>, which belongs in <lanes>.'],
  ['<planView>', '<predecesor/>', 'Road 1 has the unknown element <predecesor>.'],
  ['<width', '<predecessor id="1"/>', 'Lane 1 of road 1 has <predecessor>, which belongs in <link>.'],
  ['<center>', '<lane/>', expect.stringMatching(/has <lane>, which belongs in <left>, <center> or <right>\.$/)],
  ['<road', '<link/>', '<link> cannot stand directly in <OpenDRIVE>.'],
])('a misplaced element is told from an unknown one: before %s, %s', async (next, xml, message) => {
  const { findings } = await checked(swap(map(road('1')), next, xml + next))
  expect(findings.map((each) => each.message)).toEqual([message])
})

describe('one slip gives one finding, whose first fix leaves none', () => {
  const slips: [string, string | RegExp, string, string, RegExp, boolean][] = [
    ['a retyped length', 'length="60"', 'length="70"', 'segment-gap', /starts 10 m from/, false],
    ['a retyped curvature', '<arc curvature="0.01"', '<arc curvature="0.02"', 'segment-gap', /Segment 2/, false],
    ['a retyped x', /(s="60" x=")[^"]*/, '$170', 'segment-gap', /Segment 1/, false],
    ['a retyped heading', /(s="60".*hdg=")[^"]*/, '$10.7', 'segment-gap', /Segment 2/, false],
    [
      'curvature taken to turn right',
      '<arc curvature="0.01"',
      '<arc curvature="-0.01"',
      'segment-gap',
      /turns left/,
      false,
    ],
    ['a radius as curvature', '<arc curvature="0.01"', '<arc curvature="100"', 'absurd-size', /mean 0.01/, false],
    ['a heading in degrees', 'hdg="0.5"', 'hdg="28.6478898"', 'heading-in-degrees', /which is 0.5\?/, false],
    ['no first heading', ' hdg="0.5"', '', 'missing-value', /mean hdg="0\.(5|4999)/, false],
    ['no later heading', /(s="100".*) hdg="[^"]*"/, '$1', 'missing-value', /mean hdg="0.9"/, false],
    ['"heading"', 'hdg=', 'heading=', 'unknown-name', /mean hdg\?/, false],
    ['an s beyond the next', 's="60"', 's="110"', 'segment-s', /50 m more/, true],
    ['a wrong last s', 's="130"', 's="135"', 'segment-s', /5 m more/, true],
    ['no road length', ' length="150"', '', 'missing-value', /length="150"/, true],
    ['a negative length', 'length="40"', 'length="-40"', 'bad-value', /mean "40"/, false],
    ['a unit', 'a="3.5"', 'a="3.5 m"', 'bad-value', /mean "3.5"/, false],
    ['commas throughout', /(?<=(x|y|hdg|a|curv\w+)="\d+)\./g, ',', 'decimal-comma', /more places/, true],
    ['a comma that may group thousands', 'a="3.5"', 'a="3,500"', 'decimal-comma', /3.500/, false],
    ['laneWidth', /<width/g, '<laneWidth', 'unknown-name', /mean <width>/, false],
    ['planview', /planView/g, 'planview', 'unknown-name', /mean <planView>/, false],
    ['a misspelt shape', '<spiral', '<sprial', 'unknown-name', /mean <spiral>/, false],
    ['the shape as a type', /(length="40")>\s*<arc (.*)\/>/, '$1 type="arc" $2>', 'unknown-name', /mean <arc>/, false],
    ['a misspelt word', '"driving"', '"drivng"', 'bad-value', /mean "driving"/, false],
    ['an empty link', '<planView>', '<link><predecessor/></link><planView>', 'missing-value', /names nothing/, true],
  ]
  test.each(slips)('%s', async (_, from, to, rule, message, safe) => {
    const { doc, findings } = await serious(swap(winding, from, to))
    expect(findings).toMatchObject([{ rule, message: expect.stringMatching(message), roads: ['1'] }])
    expect(findings[0]!.points.length > 0).toBe(!to.includes('planview'))
    const [fix] = findings[0]!.fixes
    expect(fix!.safe).toBe(safe)
    const after = await serious(textOf(applyActions(doc, fix!.actions)))
    // Moving the later segments after a retyped heading leaves the corner that was typed.
    expect(after.findings.filter((each) => each.rule !== 'segment-kink')).toEqual([])
  })
})

test('contactPoint="null" is offered the removal of its link', async () => {
  const { findings } = await serious(map(road('1', { to: '2 null' }), road('2', { at: [0, 50] })))
  expect(findings.find(({ rule }) => rule === 'bad-value')).toMatchObject({
    severity: 'error',
    fixes: [{ title: 'Remove the link' }, {}, {}],
  })
})

test('a value that 1.4 does not require but a road needs is an error, though no schema error', async () => {
  const { findings } = await serious(swap(mapOfRevision(4, road('1')), ' x="0"', ''))
  expect(findings).toMatchObject([{ rule: 'missing-value', severity: 'error', asam: [] }])
})

test("a later revision's words are only a warning in 1.1", async () => {
  const { findings } = await serious(mapOfRevision(1, road('1')))
  expect(new Set(findings.map(({ severity }) => severity))).toEqual(new Set(['warning']))
})

test('an empty segment is not safely dropped where the road shows that it had a length', async () => {
  const { findings } = await serious(swap(winding, 'length="40"', 'length="0"'))
  expect(findings.flatMap(({ fixes }) => fixes).filter(({ safe }) => safe)).toEqual([])
})

test('a lane may split, open from nothing, and outlast a section of the other side', async () => {
  const opening = lane(-3, { width: false }, cubic('width', { sOffset: 0 }, 0, 0.05))
  const split = swap(lane(-1, { width: 7, to: -1 }), '</link>', '<successor id="-2"/></link>')
  const leftOnly = swap(section(30, lane(1, { from: 1, to: 1 })), 's="30"', 's="30" singleSide="true"')
  const sections = [
    section(0, lane(1, { to: 1 }), split),
    leftOnly,
    section(60, lane(1, { from: 1 }), lane(-1, { from: -1 }), lane(-2, { from: -1 }), opening),
  ]
  expect((await serious(map(road('1', { sections })))).findings).toEqual([])
})

test.each([49.9996, 50.0004])('an offset at s = %d makes up for a lane that comes at 50', async (s) => {
  const offsets = [cubic('laneOffset', { s: 0 }), cubic('laneOffset', { s }, 3.5)]
  const sections = [...offsets, section(0, lane(-1, { to: -2 })), section(50, lane(-1), lane(-2, { from: -1 }))]
  expect((await serious(map(road('1', { sections })))).findings).toEqual([])
})

test('of two records whose s differs only by rounding, the later in the file holds', async () => {
  const offsets = [
    cubic('laneOffset', { s: 1e-8 }),
    cubic('laneOffset', { s: 0 }, 0, 0.07),
    cubic('laneOffset', { s: 50 }, 3.5),
  ]
  const sections = [...offsets, section(0, lane(-1, { to: -1 })), section(50, lane(-1, { from: -1 }))]
  expect((await serious(map(road('1', { sections })))).findings).toEqual([])
})

test('a first width with no sOffset is reported, and read as starting with its section', async () => {
  const { doc, findings } = await serious(swap(map(road('1')), ' sOffset="0"', ''))
  expect(findings).toMatchObject([{ rule: 'missing-value', severity: 'error' }])
  expect(roadById(doc, '1')!.sections[0]!.left[0]!.widths).toMatchObject([{ s: 0, a: 3.5 }])
})

test('a header inside a road is misplaced, but well-formed', async () => {
  const { findings } = await serious(swap(map(road('1')), /(<header.*)([^]*)(<planView>)/, '$2$1$3'))
  expect(findings.map(({ rule }) => rule)).toEqual(['no-header', 'unknown-name'])
})

test('top-level elements are sorted without changing their text', async () => {
  const controller = tag('controller', { id: 5 })
  const { doc, findings } = await checked(map(junction('9'), controller, road('1')))
  const [fix] = findings.find(({ rule }) => rule === 'top-level')!.fixes
  expect(textOf(applyActions(doc, fix!.actions))).toBe(map(road('1'), controller, junction('9')))
})

test(
  'whatever is typed into a value, every rule judges, and every fix applies or is refused',
  { timeout: 60_000 },
  async () => {
    const maps = Object.values(await allExamples()).map(({ broken }) => broken)
    const values = [
      '',
      '0',
      '-1',
      '1e308',
      '-1e308',
      '1e-320',
      'NaN',
      'INF',
      '2,5',
      '90',
      '1e9',
      'constructor',
      undefined,
    ]
    const change = fc.tuple(fc.nat(), fc.constantFrom(...values))
    const property = fc.asyncProperty(
      fc.nat(maps.length - 1),
      fc.array(change, { minLength: 1, maxLength: 3 }),
      async (which, changes) => {
        let text = maps[which]!
        for (const [at, value] of changes) {
          const found = [...text.matchAll(/ (\w+)="[^"]*"/g)].slice(2)
          const { 0: old, 1: name, index } = found[at % found.length]!
          text =
            text.slice(0, index) + (value === undefined ? '' : ` ${name}="${value}"`) + text.slice(index + old.length)
        }
        const { doc, findings } = await checked(text)
        for (const { message, fixes, points } of findings) {
          expect(message).not.toMatch(/could not judge|undefined(?!")/)
          expect(points.flat().filter((value) => typeof value !== 'number')).toEqual([])
          for (const { actions } of fixes) unlessRefused(doc, ...actions)
        }
      },
    )
    await fc.assert(property, { seed: 7, numRuns: 300 })
  },
)
