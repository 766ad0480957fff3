import { readdirSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { textOf } from '../../src/shared/document/document'
import { DEFAULT_TOLERANCE } from '../../src/shared/mesh/block-mesh'
import { RULES } from '../../src/shared/rules/list'
import { checked } from '../support/findings'
import { allExamples } from './example'

const FITTING = ['repair', 'rewrite'].flatMap((folder) =>
  readdirSync(new URL(`../../src/shared/actions/${folder}`, import.meta.url)),
)
/** Only the map's author can say what these should become. Every other rule must offer a fix for its example. */
const WITHOUT_FIX = `apollo-dialect boundary-open connecting-road-loose direct-junction-shape entity-not-read
  file-storage lane-direction several-lane-links signal-catalogue signal-pose unread-content  include-not-read island junction-too-few-roads lane-fold lane-kink lane-link-level lane-link-opposed mesh-limit
  not-opendrive outline-corners road-overlap schema-condition section-link-level shape-coverage signal-type
  undecodable xml-syntax`.split(/\s+/)
const examples = await allExamples()

test('every rule has one name and one example', () => {
  expect(Object.keys(examples).sort()).toEqual(RULES.map(({ name }) => name).sort())
})

describe.each(RULES)('$name', ({ name, asam }) => {
  test('fires on the broken map, and its fix gives the repaired one', async () => {
    const { broken, repaired, check } = examples[name]!
    const { doc, findings } = await checked(broken, check, DEFAULT_TOLERANCE)
    const finding = findings.find(({ rule }) => rule === name)
    expect(finding).toBeDefined()
    expect(asam).toEqual(expect.arrayContaining(finding!.asam))
    const [fix] = finding!.fixes
    expect(!fix, 'offers no fix').toBe(WITHOUT_FIX.includes(name))
    if (!fix) return
    const fixed = textOf(applyActions(doc, fix.actions))
    // A repair that fits new geometry cannot know the old, but it leaves nothing to report.
    if (!FITTING.includes(`${fix.actions[0]!.action}.ts`)) expect(fixed).toBe(repaired)
    else
      expect(
        (await checked(fixed, check)).findings.filter(({ rule, severity }) => rule === name || severity === 'error'),
      ).toEqual([])
  })

  test('is silent on the repaired map, which has no error', async () => {
    const { repaired, check } = examples[name]!
    const { findings } = await checked(repaired, { targets: check?.targets }, DEFAULT_TOLERANCE)
    expect(findings.filter(({ rule, severity }) => rule === name || severity === 'error')).toEqual([])
  })
})
