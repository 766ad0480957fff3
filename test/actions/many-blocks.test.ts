import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Edit } from '../../src/shared/actions/edit'
import { put, rework, reworkAll } from '../../src/shared/actions/tree'
import { blocksNamed, parseDocument, textOf } from '../../src/shared/document/document'
import { map, road } from '../support/tiny-map'

const TEXT = map(...['1', '2', '3', '4', '5'].flatMap((id) => [road(id), Number(id) % 2 ? `<!-- after ${id} -->` : '']))

test.each([TEXT, TEXT.replaceAll('\n', '\r\n'), TEXT.replace(/\n */g, '')])(
  'changing or removing many blocks at once gives what doing so one by one gives (%#)',
  (text) => {
    const doc = parseDocument(text)
    const name = (root) => void put(root, { name: `Road ${root.attrs.id}` })
    const property = fc.property(fc.subarray(blocksNamed(doc, 'road')), fc.boolean(), (blocks, removes) => {
      const [together, singly] = [new Edit(doc), new Edit(doc)]
      if (removes) together.removeAll(blocks)
      else reworkAll(together, blocks, name)
      for (const block of blocks) {
        if (removes) singly.remove(block)
        else rework(singly, block, name)
      }
      expect(textOf(together.doc)).toBe(textOf(singly.doc))
      const pieces = ({ blocks }) => blocks.map((block) => [block.text, block.name && block.key])
      expect(pieces(together.doc)).toEqual(pieces(singly.doc))
    })
    fc.assert(property, { seed: 1, numRuns: 40 })
  },
)
