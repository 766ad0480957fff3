import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { recordedActions } from '../../src/shared/actions/record'
import { parseDocument, textOf } from '../../src/shared/document/document'
import type { Step } from '../../src/shared/document/history'
import { caretOf } from '../../src/shared/document/lines'
import { splice } from '../../src/shared/document/splice'
import { edited } from '../support/edited'
import { lane, map, road, swap } from '../support/tiny-map'

/** Each change is an action, or a pair of the text that is typed over and what is typed. */
function worked(text: string, ...changes: (object | [string, string])[]) {
  const opened = parseDocument(text)
  let doc = opened
  const steps = changes.map((change): Step => {
    const before = { doc, selection: [] }
    const now = textOf(doc)
    const caret = (offset: number) => {
      const lines = now.slice(0, offset).split('\n')
      return caretOf(doc, { line: lines.length, column: lines.at(-1)!.length + 1 })
    }
    const typed = Array.isArray(change)
    const at = typed ? now.lastIndexOf(change[0]) : 0
    doc = typed ? splice(doc, caret(at), caret(at + change[0].length), change[1]) : applyActions(doc, [change])
    return { label: '', before, after: { doc, selection: [] }, calls: typed ? undefined : [change as never] }
  })
  return { calls: recordedActions(opened, steps), result: textOf(doc) }
}

const TEXT = map(road('1'), road('2', { at: [100, 0] }))
const link = { action: 'link-roads', from: { road: '1', end: 'end' }, to: { road: '2', end: 'start' } }

test('actions and typing are replayed on the next export, whatever else changed in it', () => {
  const { calls, result } = worked(TEXT, ['a="3.5"', 'a="4'], ['a="4', 'a="4.25"'], link, [
    'id="2" l',
    'id="2" name="b" l',
  ])
  expect(calls.map(({ action }) => action)).toEqual(['replace-text', 'link-roads', 'replace-text'])
  expect(edited(TEXT, ...calls)).toBe(result)

  const next = (text: string) => swap(text, '<road', '<!-- again -->\n  <road').replaceAll('\n', '\r\n')
  expect(edited(next(TEXT), ...calls)).toBe(next(result))
})

test('a road that is typed in or out is replayed', () => {
  const second = TEXT.slice(TEXT.lastIndexOf('<road'), TEXT.lastIndexOf('</OpenDRIVE>'))
  expect(edited(TEXT, ...worked(TEXT, [second, '']).calls)).toBe(map(road('1')))
  const { calls } = worked(TEXT, ['</OpenDRIVE>', `${road('3')}</OpenDRIVE>`])
  expect(edited(TEXT, ...calls)).toBe(map(road('1'), road('2', { at: [100, 0] }), road('3')))
})

test('typing is refused where the next export no longer has the text', () => {
  const { calls } = worked(TEXT, ['a="3.5"', 'a="4"'])
  const next = map(road('1'), road('2', { lanes: [lane(1), lane(-1, { width: 3 })] }))
  expect(() => edited(next, ...calls)).toThrow(/stands 0 times in road 2/)
})
