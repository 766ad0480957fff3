import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { textOf } from '../../src/shared/document/document'
import { renameCall, renameTarget } from '../../src/shared/language/rename'
import { definitionsOf, idUseAt, referencesTo, type IdUse } from '../../src/shared/language/symbols'
import { connection, junction, lane, map, mapOfRevision, road, section, swap, tag } from '../support/tiny-map'
import { marked } from './cursor'

// Every kind has the id 1, so that only the meaning of a place tells them apart.
const TEXT = map(
  road('1', {
    to: 'junction 1',
    sections: [section(0, lane(-1, { to: -2 })), section(50, lane(-1), lane(-2, { from: -1 }))],
    after: tag('signals', {}, tag('signal', { s: 90, id: 1 }, tag('validity', { fromLane: -2, toLane: -1 }))),
  }),
  road('5', { at: [100, 0], junction: '1', from: '1 end', lanes: [lane(-1, { from: -2 })] }),
  tag('controller', { id: 1 }, tag('control', { signalId: 1 })),
  junction('1', connection('0', '1', '5 start', [-2, -1]), tag('controller', { id: 1, type: 'x' })),
)

const where = ({ node, attribute }: IdUse) => `${node.block.name} ${node.block.id} ${node.name}.${attribute}`
const at = (mark: string, text = TEXT) => marked(swap(text, mark.replace('¦', ''), mark))

test.each([
  ['incomingRoad="¦1', 'road 1 road.id', ['road 5 predecessor.elementId', 'junction 1 connection.incomingRoad']],
  ['"junction" elementId="¦1', 'junction 1 junction.id', ['road 1 successor.elementId', 'road 5 road.junction']],
  ['signalId="1¦', 'road 1 signal.id', ['controller 1 control.signalId']],
  ['<controller id="¦1" type', 'controller 1 controller.id', ['junction 1 controller.id']],
  [
    'from="¦-2',
    'road 1 lane.id',
    ['road 1 successor.id', 'road 1 validity.fromLane', 'road 5 predecessor.id', 'junction 1 laneLink.from'],
  ],
  ['<lane id="¦-1', 'road 1 lane.id', ['road 1 predecessor.id']],
  [' to="¦-1', 'road 5 lane.id', ['junction 1 laneLink.to']],
])('%s is defined at %s', (mark, definition, references) => {
  const [doc, cursor] = at(mark)
  const found = definitionsOf(doc, idUseAt(doc, cursor)!)
  expect(found.map(where)).toEqual([definition])
  expect(referencesTo(doc, found[0]!).map(where)).toEqual(references)
})

test('a lane link leads into the layer that it names, or to the elementS of a virtual junction', () => {
  const widthAt = (text: string) => {
    const [doc, cursor] = marked(text)
    return definitionsOf(doc, idUseAt(doc, cursor)!).map(({ node }) => node.children.at(-1)!.attrs.a)
  }
  const linking = (layer: string) => lane(-1, {}, `<link><successor id="¦-1" ${layer}/></link>`)
  const permanent = [section(0, lane(-1, { width: 1 })), section(50, lane(-1, { width: 2 }))]
  const works = (layer: string) =>
    tag('lanes', { layer: 'temporary' }, section(20, linking(layer)), section(50, lane(-1, { width: 3 })))
  const layered = (layer: string) => mapOfRevision(9, road('1', { sections: permanent, after: works(layer) }))
  expect(widthAt(layered('layer="temporary"'))).toEqual(['3'])
  expect(widthAt(layered('layer="permanent"'))).toEqual(['2'])
  const driveway = swap(road('2', { to: '1 start', lanes: [linking('')] }), 'contactPoint="start"', 'elementS="60"')
  expect(widthAt(map(road('1', { sections: permanent }), driveway))).toEqual(['2'])
})

function renamed(mark: string, id: string, text = TEXT) {
  const [doc, cursor] = at(mark, text)
  return textOf(applyActions(doc, [renameCall(doc, renameTarget(doc, idUseAt(doc, cursor)), id)]))
}

test.each([
  ['incomingRoad="¦1', '1', 3],
  ['junction="¦1', '1', 3],
  ['signalId="1¦', '1', 2],
  ['<controller id="¦1" type', '1', 2],
  ['from="¦-2', '-2', 5],
])('renaming at %s changes its uses and nothing else', (mark, old, uses) => {
  const text = renamed(mark, '-77')
  expect(text.match(/"-77"/g)).toHaveLength(uses)
  expect(text.replaceAll('"-77"', `"${old}"`)).toBe(TEXT)
})

test('a rename is refused with the reason', () => {
  expect(() => renamed('incomingRoad="¦1', '5')).toThrow('in use')
  expect(() => renamed('from="¦-2', 'x')).toThrow('whole number')
  expect(() => renamed('junction="¦-1', 'x')).toThrow('There is no junction -1')
  expect(() => renamed('length="¦100', 'x')).toThrow('Put the cursor')
  expect(() => renamed('incomingRoad="¦1', 'x', swap(TEXT, 'id="5"', 'id="1"'))).toThrow('More than one road')
})
