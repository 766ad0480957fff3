// LANEWRIGHT_SEEDS=200 runs it for longer.
import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { describeJunction } from '../../src/shared/actions/layout/describe'
import { blocksNamed, parseDocument, textOf, type MapDocument } from '../../src/shared/document/document'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { surfacePoint } from '../../src/shared/geometry/station'
import { lanesOf } from '../../src/shared/model/lanes'
import { roadById } from '../../src/shared/model/lookup'
import { schemaFiles } from '../catalogue/xsd'
import { unlessRefused } from '../support/edited'
import { has, hasShared, onPath } from '../support/needs'
import { seeded } from '../support/seeded'
import { callsFor, town } from './authoring'
import { inventoryOf, isInTraffic, missingFrom, roadsOf } from './inventory'
import { unsuitedIn } from './unsuited'

const SEEDS = Number(process.env.LANEWRIGHT_SEEDS ?? 6)
const FIRST = Number(process.env.LANEWRIGHT_FIRST_SEED ?? 0)
const REVISIONS = [7, 4, 5, 6, 8, 9]
/** What these are asked to remove may go. */
const DELETIONS = [
  'delete-road',
  'delete-item',
  'remove-lane',
  'drop-lane',
  'remove-arm',
  'remove-movement',
  'group-signals',
  'rename-id',
]
const SCHEMA_RULES = [
  'element-order',
  'not-allowed-here',
  'not-in-revision',
  'schema-condition',
  'beyond-end',
  'stands-in-lane',
]

/** The town with things on all its roads, a note in every element that can take one, and perhaps links that go one way. */
function furnished(revision: number, random: () => number, oneWay: boolean) {
  const bare = town(revision)
  const calls = roadsOf(bare).flatMap(({ id: road, length, junction }): object[] => {
    if (junction !== undefined) {
      const [s, t] = [length * random(), -9]
      const [x, y] = surfacePoint(roadById(bare, road)!, s, t)
      return isInTraffic(bare, { x, y }) ? [] : [{ action: 'place', item: 'give-way', road, s, t }]
    }
    return [
      ...[3, length / 2, length - 3].map((s) => ({ action: 'place', item: 'stop', road, s })),
      ...[1, length * random(), length - 8].map((s) => ({ action: 'place', item: 'tree', road, s })),
      { action: 'add-crosswalk', road, s: 2.5 },
      { action: 'add-stop-line', road, s: length - 6 },
      { action: 'add-guard-rail', road, side: 'left', from: 4, to: length - 20 },
    ]
  })
  let count = 0
  let text = textOf(applyActions(bare, calls))
    .replace(
      /<\/(lane|road|junction|signal|laneSection)>(?!\s*<\/center)/g,
      (end) => `<userData code="n" value="${++count}"/>${end}`,
    )
    .replace(/<(geometry|width|signal|object|connection|laneSection) /g, (start) => `<!-- ${++count} -->${start}`)
  // Roads 1 and 2 no longer name the roads that carry them on.
  if (oneWay)
    text = text.replace(
      /<predecessor elementType="road" elementId="5"[^>]*>|<successor elementType="road" elementId="6"[^>]*>/g,
      '',
    )
  return parseDocument(text)
}

function junctionCalls(doc: MapDocument, random: () => number): Record<string, () => object | undefined> {
  const pick = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)]
  const junction = pick(blocksNamed(doc, 'junction'))?.id
  const { arms = [], movements = [] } = describeJunction(doc, junction ?? '') ?? {}
  const arm = pick(arms)
  const model = roadsOf(doc).find(({ id }) => id === arm?.road)
  const movement = (present: boolean) => {
    const found = pick(movements.filter(({ road, possible }) => possible && (road !== undefined) === present))
    return found && { junction, from: found.from, to: found.to }
  }
  return {
    'rebuild-junction': () =>
      arm && { junction, radius: pick([undefined, 10, 40]), movements: pick(['keep', 'usual']) },
    'make-roundabout': () => arm && { junction },
    'add-movement': () => movement(false),
    'remove-movement': () => movement(true),
    'remove-arm': () => (arms.length > 3 ? { junction, road: arm!.road, end: arm!.end } : undefined),
    'trim-road': () =>
      arm && { road: arm.road, ...(arm.end === 'end' ? { to: model!.length * 0.8 } : { from: model!.length * 0.2 }) },
    'add-driveway': () => (model && model.length > 60 ? { road: model.id, s: model.length * 0.4 } : undefined),
    'insert-geometry': () => {
      const curvature = pick([0, 1e-3])
      return arm && { road: arm.road, index: 1, length: 1, curvStart: curvature, curvEnd: curvature }
    },
    'widen-lane': () =>
      arm && { road: arm.road, section: 0, lane: pick(lanesOf(model!.sections[0]!))!.id, by: random() },
  }
}

/** Runs seeded edits with follow, and hands over each map before and after. */
async function eachEdit(
  see: (
    before: MapDocument,
    after: MapDocument,
    action: string,
    label: string,
    revision: number,
  ) => Promise<void> | void,
) {
  let [tried, done] = [0, 0]
  for (let seed = FIRST; seed < FIRST + SEEDS; seed++) {
    const [random, revision] = [seeded(seed), REVISIONS[seed % REVISIONS.length]!]
    let doc = furnished(revision, random, random() < 0.5)
    const makers = () => ({ ...callsFor(doc, random), ...junctionCalls(doc, random) })
    const kinds = Object.keys(makers()).map((action) => ({ action, rank: random() }))
    for (const { action } of kinds.sort((a, b) => a.rank - b.rank)) {
      const parameters = makers()[action]!()
      if (!parameters) continue
      const [before, call] = [doc, { action, follow: true, ...parameters }]
      tried++
      const after = unlessRefused(doc, call)
      if (!after) continue
      doc = after
      done++
      await see(before, doc, action, `seed ${seed}: ${JSON.stringify(call).slice(0, 200)}`, revision)
    }
  }
  expect(done / tried).toBeGreaterThan(0.85)
}

test(
  'random edits lose nothing, and add no error and nothing that trips a simulator',
  { timeout: SEEDS * 30_000 },
  async () => {
    const [engine, terms] = [new Engine(inlinePool), { check: {} }]
    const faults = async (doc: MapDocument) => {
      await engine.update(doc, terms)
      return engine.findings.filter(({ rule, severity }) => severity === 'error' || SCHEMA_RULES.includes(rule))
    }
    await eachEdit(async (before, after, action, label) => {
      expect(unsuitedIn(after), label).toEqual([])
      const lost = missingFrom(inventoryOf(after), inventoryOf(before))
      if (!DELETIONS.includes(action)) expect(lost, label).toEqual([])
      else if (action !== 'delete-road')
        expect(lost.filter((each) => /^(signal|object) /.test(each)).length, label).toBeLessThanOrEqual(
          Number(/item|rename/.test(action)),
        )
      // These put things where they are told to.
      const placed = ['move-item', 'duplicate-road', 'paste-roads'].includes(action)
      const rules = async (doc: MapDocument) =>
        (await faults(doc)).map(({ rule }) => rule).filter((rule) => !placed || rule !== 'stands-in-lane')
      const old = await rules(before)
      const added = missingFrom(old, await rules(after))
      expect(
        engine.findings.filter(({ rule }) => added.includes(rule)).map(({ message }) => message),
        label,
      ).toEqual([])
    })
  },
)

test.skipIf(!hasShared() || !has('xmllint', onPath('xmllint')))(
  "random edits keep a map valid by ASAM's schemas",
  { timeout: SEEDS * 30_000 },
  () =>
    eachEdit((_, after, __, label, revision) => {
      // The later schemas are in XSD 1.1, which xmllint does not read.
      if (revision > 7) return
      const files = schemaFiles(revision)
      const schema = files.find((file) => file.includes('core')) ?? files[0]!
      const { stderr } = spawnSync('xmllint', ['--noout', '--schema', schema, '-'], {
        input: textOf(after),
        encoding: 'utf8',
      })
      expect(stderr, label).toBe('- validates\n')
    }),
)
