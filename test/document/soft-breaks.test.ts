import { expect, test } from 'vitest'
import { SoftBreaks } from '../../src/shared/document/soft-breaks'
import { seeded } from '../support/seeded'

const line = (tags: number) => Array.from({ length: tags }, (_, i) => `<tag n="${i}"/>`).join('')

function placeOf(text: string, offset: number) {
  const lines = text.slice(0, offset).split('\n')
  return { line: lines.length, column: lines.at(-1)!.length + 1 }
}

const offsetOf = (text: string, { line: row, column }) =>
  text.split('\n', row - 1).reduce((sum, each) => sum + each.length + 1, column - 1)

test('only very long lines are broken, and only before tags', () => {
  const breaks = new SoftBreaks()
  expect(breaks.reset(`${line(1000)}\r\n${line(1000)}`)).toBe(`${line(1000)}\r\n${line(1000)}`)
  expect(breaks.any).toBe(false)
  const pieces = breaks.reset(line(3000)).split('\n')
  expect(pieces.join('')).toBe(line(3000))
  expect(pieces.every((piece) => piece.startsWith('<') && piece.length < 700)).toBe(true)
  expect(pieces.map((_, i) => breaks.continues(i + 1))).toEqual(pieces.map((_, i) => i > 0))
})

test.each([1, 2, 3])('edits to the shown text reach the same characters of the document (seed %i)', (seed) => {
  const random = seeded(seed)
  const below = (limit: number) => Math.floor(random() * limit)
  const breaks = new SoftBreaks()
  let text = `<?xml?>\n${line(3000)}\n<short/>\n${line(2500)}`
  // The model: a soft break is a character of its own.
  let marked = breaks
    .reset(text)
    .split('\n')
    .reduce((all, piece, i) => all + (breaks.continues(i + 1) ? '¶' : '\n') + piece)
  expect(marked.replaceAll('¶', '')).toBe(text)
  for (let step = 0; step < 150; step++) {
    const shown = marked.replaceAll('¶', '\n')
    const near = marked.indexOf('¶', below(marked.length))
    const from = step % 2 && near > 2 ? near - 2 + below(5) : below(marked.length)
    const to = Math.min(marked.length, from + [0, 0, 0, 1, 3, step % 7 ? 0 : 5000][below(6)])
    const typed = ['', 'x', 'abc', '\n', 'a\n\nbc'][below(5)]
    const { range } = breaks.edit({ range: { start: placeOf(shown, from), end: placeOf(shown, to) }, text: typed })
    text = text.slice(0, offsetOf(text, range.start)) + typed + text.slice(offsetOf(text, range.end))
    marked = marked.slice(0, from) + typed + marked.slice(to)
    expect(text === marked.replaceAll('¶', ''), `step ${step}`).toBe(true)

    const offset = below(text.length)
    const at = offsetOf(marked.replaceAll('¶', '\n'), breaks.toShown(placeOf(text, offset)))
    expect(marked.slice(0, at).replaceAll('¶', '').length).toBe(offset)
  }
})
