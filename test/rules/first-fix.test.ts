// It tries one error of each rule in each map. Set LANEWRIGHT_FIXES_PER_RULE to try more.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { openMap } from '../../src/shared/document/file'
import { Engine } from '../../src/shared/engine/engine'
import { inlinePool } from '../../src/shared/engine/pool'
import { isError } from '../../src/shared/finding'
import { groupedBy } from '../../src/shared/lists'
import { orReason } from '../../src/shared/refusal'
import { has, hasShared, onPath, publicMaps, shared } from '../support/needs'

const PER_RULE = Number(process.env.LANEWRIGHT_FIXES_PER_RULE ?? 1)
/** Bytes. */
const LARGEST = process.env.LANEWRIGHT_FIXES_PER_RULE ? Infinity : 1_000_000

/** How many first fixes were tried, and those that refused or added to the errors. */
async function firstFixes(path: string) {
  const { doc } = openMap(readFileSync(path))
  const engine = new Engine(inlinePool)
  const errorsOf = async (each: typeof doc) => (
    await engine.update(each, { check: {} }),
    engine.findings.filter(isError)
  )
  const errors = await errorsOf(doc)
  const offered = groupedBy(
    errors.filter(({ fixes }) => fixes.length),
    ({ rule }) => rule,
  )
  const tried = [...offered.values()].flatMap((own) => own.filter((_, i) => i % Math.ceil(own.length / PER_RULE) === 0))
  const faults: string[] = []
  for (const { message, fixes } of tried) {
    const fixed = orReason(() => applyActions(doc, fixes[0]!.actions))
    const more = typeof fixed !== 'string' && (await errorsOf(fixed)).length > errors.length
    if (typeof fixed === 'string' || more)
      faults.push(`${path}: ${message} "${fixes[0]!.title}": ${more ? 'more errors' : fixed}`)
  }
  return { tried: tried.length, faults }
}

async function expectHelpful(paths: string[], fewest: number) {
  const results = []
  for (const path of paths) results.push(await firstFixes(path))
  expect(results.flatMap(({ faults }) => faults)).toEqual([])
  expect(results.reduce((sum, { tried }) => sum + tried, 0)).toBeGreaterThanOrEqual(fewest)
}

test.skipIf(!hasShared())('no first fix of a public map refuses or adds to its errors', { timeout: 600_000 }, () => {
  const paths = publicMaps().map((name) => shared('maps', name))
  return expectHelpful(
    paths.filter((path) => statSync(path).size < LARGEST),
    40,
  )
})

test.skipIf(!hasShared() || !has('netconvert', onPath('netconvert')))(
  'no first fix of a map from SUMO refuses or adds to its errors',
  { timeout: 600_000 },
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
    const paths = [['arizona_highways'], ['bristol_sausage_links', '--lefthand']].map(([name, ...side]) => {
      const options = '--xml-validation never --keep-edges.by-vclass passenger --geometry.remove --junctions.join'
      const files = ['--osm-files', shared('osm', `${name}.osm`), '--opendrive-output', join(folder, `${name}.xodr`)]
      const env = { SUMO_HOME: '/usr/share/sumo', ...process.env }
      execFileSync('netconvert', [...options.split(' '), ...side, ...files], { env, stdio: 'ignore' })
      return files.at(-1)!
    })
    await expectHelpful(paths, 5).finally(() => rmSync(folder, { recursive: true }))
  },
)
