// Goes through the catalogue's differences by way of random maps, so that a new entry there is tried too.
import { expect, test } from 'vitest'
import { CONVERTIBLE_REVISIONS } from '../../src/shared/convert/conversion'
import { diff } from '../../src/shared/diff/diff'
import { parseDocument } from '../../src/shared/document/document'
import { seeded } from '../support/seeded'
import { randomMap } from './random-map'
import { converted, violationsIn } from './support'

test.each([2, 3, 4, 5, 6, 7, 8, 9])(
  'a map of 1.%i is valid in every other revision, and loses nothing on the way back',
  async (from) => {
    for (const to of CONVERTIBLE_REVISIONS.filter((each) => each !== from)) {
      const text = randomMap(from, seeded(10 * from + to))
      const there = await converted(text, to)
      expect(violationsIn(there.text), `in 1.${to}`).toEqual([])
      if (!CONVERTIBLE_REVISIONS.includes(from)) continue
      const back = await converted(there.text, from)
      expect(back.left.filter(({ message }) => message.includes('earlier conversion'))).toEqual([])
      // What the map's own schema refuses, such as a second object with one id, may be kept on the way back.
      const lost = diff(parseDocument(text), back.doc).filter(({ kind, loses }) => kind !== 'changed' || loses)
      if (!back.kept.length) expect(lost, `from 1.${to}`).toEqual([])
    }
  },
)
