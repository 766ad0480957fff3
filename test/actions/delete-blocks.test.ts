import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksNamed, parseDocument, textOf } from '../../src/shared/document/document'

const crossroads = applyActions(parseDocument('<OpenDRIVE>\n  <header revMajor="1" revMinor="7"/>\n</OpenDRIVE>\n'), [
  {
    action: 'add-road',
    points: [
      [-60, 0],
      [60, 0],
    ],
  },
  {
    action: 'add-road',
    points: [
      [0, -60],
      [0, 60],
    ],
  },
  { action: 'join-crossings', road: '2' },
])

test('a deleted junction takes its roads and leaves its arms free', () => {
  const junction = blocksNamed(crossroads, 'junction')[0]!.id
  const doc = applyActions(crossroads, [{ action: 'delete-junction', junction }])
  expect(blocksNamed(doc, 'road')).toHaveLength(4)
  expect(textOf(doc)).not.toMatch(/<junction|elementType/)
})

test('no junction refers to a deleted controller', () => {
  const text = textOf(crossroads)
    .replace('<junction ', '<controller id="c"><control signalId="1"/></controller>\n  <junction ')
    .replace('</junction>', '<controller id="c"/></junction>')
  const after = textOf(applyActions(parseDocument(text), [{ action: 'delete-controller', id: 'c' }]))
  expect(after).not.toContain('<controller')
  expect(after).toContain('<junction ')
})
