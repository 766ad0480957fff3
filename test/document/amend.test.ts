import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { amended } from '../../src/shared/xml/amend'
import { parseAnyElement, parseElement } from '../../src/shared/xml/parse'

const lane = (id, count) =>
  `<lane id="${id}">${Array.from({ length: count }, (_, s) => `\n  <width sOffset="${s}" a="3.5"/>`).join('')}\n</lane>`
const ROAD = `<road id="1" name='a > b'>
  <link/><type s="0"></type>
  <!-- <lanes> -->
  <lanes>${lane(1, 3)}${lane(-1, 2)}</lanes>
  <userData>left <v/> <v/> right</userData><userData><![CDATA[a < b]]> &amp; é</userData>
</road>`
const TYPED = [...'<>/" =a1&\n', '', '<!--', '-->', '<v/>', '<v>', '</v>', '</lane><lane>', '&lt;', ']]>', '<![CDATA[']

describe('reading a text with the help of an earlier one', () => {
  test('gives the tree or the fault that reading it alone gives', () => {
    const helped = { root: 0, fault: 0 }
    const edit = fc.tuple(fc.nat(1000), fc.constantFrom(0, 0, 1, 2, 9, 33), fc.constantFrom(...TYPED))
    fc.assert(
      fc.property(
        fc.constantFrom(ROAD, ROAD.replaceAll('\n', '\r\n')),
        fc.array(edit, { maxLength: 4 }),
        (text, edits) => {
          let earlier = { text, root: parseAnyElement(text).root }
          for (const [place, removed, typed] of edits) {
            const at = place % text.length
            text = text.slice(0, at) + typed + text.slice(at + removed)
            const [alone, withHelp] = [parseAnyElement(text), amended(earlier, text, parseElement)]
            if (withHelp) expect(withHelp).toEqual(alone)
            if (withHelp) helped[alone.root ? 'root' : 'fault']++
            if (alone.root) earlier = { text, root: (withHelp ?? alone).root }
          }
        },
      ),
      { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 3000) },
    )
    expect(Math.min(helped.root, helped.fault)).toBeGreaterThan(300)
  })

  test('a key in a long road leaves what lies before it as it was, and the earlier tree too', () => {
    const text = `<road><lanes>${lane(1, 3000)}${lane(-1, 3000)}</lanes></road>`
    const at = text.lastIndexOf('3.5')
    const typed = `${text.slice(0, at)}1${text.slice(at)}`
    const [before, after] = [parseElement(text).root, parseElement(typed).root]
    expect(after.children[0].children[0]).toBe(before.children[0].children[0])
    expect(after).toEqual(parseAnyElement(typed).root)
    expect(before).toEqual(parseAnyElement(text).root)
  })
})
