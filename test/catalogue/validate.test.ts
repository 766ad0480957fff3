import { expect, test } from 'vitest'
import { validate, validateRoot } from '../../src/shared/rules/schema/validate'
import { parseElement } from '../../src/shared/xml/parse'

const WIDTH = '<width sOffset="0" a="3" b="0" c="0" d="0"/>'
const ROAD = `<road id="1" length="9" junction="-1">
  <link><successor elementType="road" elementId="2" contactPoint="start"/></link>
  <planView><geometry s="0" x="0" y="0" hdg="0" length="9"><line/></geometry></planView>
  <lanes><laneSection s="0">
    <center><lane id="0" type="none"/></center>
    <right><lane id="-1" type="driving">${WIDTH}</lane></right>
  </laneSection></lanes>
</road>`
const GEOMETRY = ['road', 'planView', 'geometry']
const objects = (inner: string) => `</lanes><objects><object id="1" s="0" t="0" zOffset="0" ${inner}</object></objects>`
const repeat = (distance: number) => `<repeat s="0" length="9" distance="${distance}" tStart="0" tEnd="0"
  heightStart="1" heightEnd="1" zOffsetStart="0" zOffsetEnd="0"/>`
const tree = (text: string) => parseElement(text).root!

test.each([3, 4, 5, 6, 7, 8, 9])('a plain road is valid in 1.%i', (revision) => {
  expect(validate(tree(ROAD), revision)).toEqual([])
})

test.each([
  ['a missing attribute', 7, ' hdg="0"', '', { kind: 'missing-attribute', name: 'hdg', path: GEOMETRY }],
  ['a misspelt attribute', 7, 'hdg', 'heading', { kind: 'unknown-attribute', name: 'heading', meant: 'hdg' }],
  ['a misspelt element', 4, '<width', '<laneWidth', { kind: 'unknown-element', meant: 'width' }],
  ['a misspelt shape', 7, '<line', '<Line', { kind: 'unknown-element', meant: 'line', path: [...GEOMETRY, 'Line'] }],
  ['a decimal comma', 7, 'a="3"', 'a="3,5"', { kind: 'bad-value', name: 'a', problem: 'must be a number' }],
  ['a newer value', 7, 'driving', 'walking', { kind: 'bad-value', value: 'walking', revisions: [8, 9] }],
  [
    'a value that the schema lets pass',
    6,
    '"start"',
    '"null"',
    { spec: { values: ['start', 'end'] }, beyondSchema: true },
  ],
  ['a number that is none', 7, 'x="0"', 'x="NaN"', { kind: 'bad-value', beyondSchema: true }],
  [
    'a newer attribute',
    4,
    'id="1"',
    'id="1" rule="LHT"',
    { kind: 'attribute-not-in-revision', revisions: [5, 6, 7, 8, 9] },
  ],
  [
    'a newer element in place of a needed one',
    3,
    '<width',
    '<border',
    { kind: 'element-not-in-revision', name: 'border' },
  ],
  ['a missing choice', 4, WIDTH, '', { kind: 'missing-element', names: ['width', 'border'] }],
  ['a geometry without a shape', 7, '<line/>', '', { kind: 'missing-element', beyondSchema: true }],
  ['two shapes', 7, '<line/>', '<arc curvature="1"/><line/>', { kind: 'excluded', node: { name: 'arc' } }],
  ['a second link, far from the first', 7, '</road>', '<link/></road>', { kind: 'too-many', max: 1, count: 2 }],
  [
    'an early element',
    7,
    '<link>',
    '<signals/><link>',
    { node: { name: 'signals' }, belongs: 'after', sibling: { name: 'lanes' } },
  ],
  [
    'a late element',
    7,
    '</road>',
    '<type s="0" type="town"/></road>',
    { belongs: 'before', sibling: { name: 'planView' } },
  ],
  ['stray text', 7, '<line/>', '<line/>oops', { kind: 'unexpected-text', text: 'oops' }],
  ['a round box', 8, '</lanes>', objects('radius="1" length="1" width="1">'), { assertion: 'object-size' }],
  [
    'a tree to park on',
    8,
    '</lanes>',
    objects('type="tree"><parkingSpace access="all"/>'),
    { assertion: 'object-type' },
  ],
  ['a barrier in pieces', 8, '</lanes>', objects(`type="barrier">${repeat(2)}`), { assertion: 'object-type' }],
  ['an endless pole', 8, '</lanes>', objects(`type="pole">${repeat(0)}`), { assertion: 'object-type' }],
  [
    'an edging along nothing',
    8,
    '</lanes>',
    objects('><borders><border width="1" type="curb" outlineId="0"/></borders>'),
    { assertion: 'corner-references' },
  ],
  [
    'a permanent section with a length',
    9,
    '<lanes><laneSection',
    '<lanes layer="permanent"><laneSection length="1"',
    { assertion: 'length-on-permanent-layer' },
  ],
  [
    'a border with an offset',
    8,
    /<lanes>(.*)<width/s,
    '<lanes><laneOffset s="0" a="1" b="0" c="0" d="0"/>$1<border',
    { assertion: 'border-with-offset' },
  ],
])('%s gives one violation', (_, revision, before, after, violation) => {
  expect(validate(tree(ROAD.replace(before, after)), revision)).toMatchObject([violation])
})

test("from 1.8 a junction's type decides its content", () => {
  const junction = (type: string) =>
    tree(`<junction id="1" type="${type}"><connection id="0" linkedRoad="2"/></junction>`)
  expect(validate(junction('direct'), 8)).toEqual([])
  expect(validate(junction('default'), 7)).toEqual([])
  expect(validate(junction('default'), 8)).toMatchObject([
    { kind: 'attribute-not-for-type', name: 'linkedRoad', type: 'default' },
  ])
  expect(validate(junction('crossing'), 8)).toMatchObject([{ kind: 'element-not-for-type', name: 'connection' }])
  expect(validate(junction('Direct'), 8)).toMatchObject([{ kind: 'bad-value', name: 'type' }])
})

test('user data is not looked into', () => {
  expect(validate(tree(ROAD.replace('</road>', '<userData code="a"><road x=""/></userData></road>')), 7)).toEqual([])
})

test('the root reports a misplaced run of elements once, and reads only their names', () => {
  const root = tree(`<OpenDRIVE><header/>${'<junction/>'.repeat(40)}${'<road/>'.repeat(90)}</OpenDRIVE>`)
  expect(validateRoot(root, 7)).toMatchObject([
    { kind: 'out-of-order', node: root.children[1], count: 40, path: ['junction'] },
  ])
})

test('an unknown top-level element is reported by the root alone', () => {
  const root = tree('<OpenDRIVE xmlns:a="b"><header/><raod/></OpenDRIVE>')
  expect(validateRoot(root, 7)).toMatchObject([{ kind: 'unknown-element', meant: 'road' }])
  expect(validate(root.children[1], 7)).toEqual([])
})
