// What Lanewright makes by default has no error for any simulator.
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { TEMPLATES } from '../../src/shared/actions/templates/list'
import { parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { TARGETS, type TargetName } from '../../src/shared/rules/targets/list'
import { checked } from '../support/findings'
import { everyTool } from './every-tool'
import { unsuitedIn } from './unsuited'

const ALL = TARGETS.map(({ name }) => name)

async function faultsOf(doc: MapDocument, targets: TargetName[] = ALL) {
  const { findings } = await checked(textOf(doc), { targets })
  return [...unsuitedIn(doc), ...findings.filter(({ severity }) => severity === 'error').map(({ message }) => message)]
}

test.each(TEMPLATES.flatMap(({ name }) => ['1.4', '1.7', '1.9'].map((revision) => [name, revision])))(
  'the template %s in %s',
  async (name, revision) => {
    expect(await faultsOf(buildTemplate(name!, { revision }))).toEqual([])
  },
)

test('the example', async () => {
  expect(await faultsOf(parseDocument(readFileSync('resources/examples/hillside.xodr', 'utf8')))).toEqual([])
})

test('a map made with every tool', async () => {
  expect(await faultsOf(everyTool())).toEqual([])
})

test('the same with left-hand traffic, for the readers that know that rule', async () => {
  expect(await faultsOf(everyTool(8, 'LHT'), ['carla', 'esmini'])).toEqual([])
})
