import { expect, test } from 'vitest'
import { parseElement } from '../../src/shared/xml/parse'

test.each(['<b', '<b ', '<b x="1"', '<b x="1', "<b x='1/>"])(
  'the unfinished tag %j is blamed, not what follows it',
  (tag) => {
    for (const next of ['<c y="2"/>', '<c/>', '<c></c>', '']) {
      const { fault } = parseElement(`<a>\n  ${tag}\n  ${next}\n</a>`)
      expect(fault, next).toEqual({ message: 'The tag <b is not finished: a quote or its ">" is missing.', offset: 6 })
    }
  },
)

test('an earlier fault comes before an unfinished tag, and one in a comment is none', () => {
  expect(parseElement('<a><b></c><d x="</a>').fault.message).toBe('</c> stands where </b> is expected.')
  expect(parseElement('<a><!-- <b x=" --><![CDATA[<b ]]></a>').fault).toBeUndefined()
})
