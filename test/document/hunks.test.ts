import { expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import { hunksBetween, MAX_EDIT_LENGTH } from '../../src/shared/document/hunks'
import { adoptText } from '../../src/shared/document/splice'

test('of a road with thousands of rewritten lines, only those and their neighbours are shown', () => {
  const records = (name, a) => Array.from({ length: MAX_EDIT_LENGTH }, (_, s) => `<${name} s="${s}" a="${a}"/>`)
  const text = (a) =>
    ['<OpenDRIVE>', '<road id="1">', ...records('offset', 0), ...records('width', a), '</road>', '</OpenDRIVE>'].join(
      '\n',
    )
  const before = parseDocument(text(3))
  const lines = hunksBetween(before, adoptText(before, parseDocument(text(4)))).flatMap((hunk) => hunk.lines)
  const ofKind = (wanted) => lines.filter(({ kind }) => kind === wanted)
  expect(ofKind('removed').map((line) => line.text)).toEqual(records('width', 3))
  expect(ofKind('added').map((line) => line.text)).toEqual(records('width', 4))
  expect(ofKind('same').map(({ line }) => line)).toEqual([MAX_EDIT_LENGTH + 2, 2 * MAX_EDIT_LENGTH + 3])
})
