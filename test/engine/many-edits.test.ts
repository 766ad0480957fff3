import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { ManyEdits } from '../../src/shared/engine/many-edits'
import type { ActionCall } from '../../src/shared/finding'
import { map, road } from '../support/tiny-map'

const TEXT = map(...Array.from({ length: 30 }, (_, id) => road(String(id), { at: [0, 20 * id] })))
const link = (id: number, lane: number): ActionCall => ({
  action: 'state-lane-link',
  road: String(id),
  section: 0,
  lane,
  end: 'end',
  add: lane,
})

test.each([
  ['indented', TEXT],
  ['with tabs and CRLF', TEXT.replaceAll('  ', '\t').replaceAll('\n', '\r\n')],
  ['on one line', TEXT.replace(/\n */g, '')],
  ['with comments', TEXT.replaceAll('<road ', '<!-- next -->\n  <road ')],
])('many edits give the bytes and keys that one at a time gives, in a map %s', (_, text) => {
  const calls = [
    link(20, 1),
    link(0, 1),
    link(29, 1),
    link(20, -1),
    { action: 'delete-road', road: '15' },
    link(16, 1),
  ] as ActionCall[]
  const doc = parseDocument(text)
  const edits = new ManyEdits(doc)
  const sizes = calls.map((call) => edits.apply([call]).before.blocks.length)
  const expected = applyActions(doc, calls)
  expect(textOf(edits.result())).toBe(textOf(expected))
  const keys = ({ blocks }: typeof doc) => blocks.filter(({ name }) => name).map(({ key }) => key)
  expect(keys(edits.result())).toEqual(keys(expected))
  expect(sizes[0]).toBeLessThan(doc.blocks.length / 2)
})
