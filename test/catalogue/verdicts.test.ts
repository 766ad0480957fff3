import { spawnSync } from 'node:child_process'
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { validate, validateRoot } from '../../src/shared/rules/schema/validate'
import { child, type XmlNode } from '../../src/shared/xml/node'
import { parseElement } from '../../src/shared/xml/parse'
import { has, hasShared, onPath, publicMaps, shared } from '../support/needs'
import { routes, sampler, write } from './samples'
import { schemaFiles } from './xsd'

/** xmllint cannot read the schemas after 1.7. */
const LINTABLE = [1, 2, 3, 4, 5, 6, 7]
const MUTATIONS_PER_ELEMENT = 8

function violations(root: XmlNode, revision: number) {
  const all = [...validateRoot(root, revision), ...root.children.flatMap((block) => validate(block, revision))]
  return all.filter((each) => !each.beyondSchema)
}

function read(file: string) {
  const { root } = parseElement(readFileSync(file, 'utf8').replace(/^\uFEFF/, ''))
  return { root, revision: Number(child(root, 'header')?.attrs.revMinor) }
}

describe.skipIf(!hasShared() || !has('xmllint', onPath('xmllint')))('verdicts equal those of xmllint', () => {
  const folder = mkdtempSync(join(tmpdir(), 'lanewright-'))
  afterAll(() => rmSync(folder, { recursive: true }))

  /** Returns how many maps are valid. Complaints about ids are for other rules. */
  function compare(maps: { file: string; root: XmlNode }[], revision: number): number {
    const schemas = schemaFiles(revision)
    const entry = schemas.find((file) => file.endsWith('core.xsd')) ?? schemas[0]!
    const files = maps.map(({ file }) => file)
    const { stderr } = spawnSync('xmllint', ['--nonet', '--noout', '--schema', entry, ...files], {
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    })
    const errors = stderr
      .split('\n')
      .filter((line) => line.includes('validity error') && !/keyref|identity-constraint/.test(line))
    const complaints = new Map(errors.map((line) => [line.slice(0, line.search(/:\d+: /)), line]))
    const differences = maps.flatMap(({ file, root }) => {
      const [ours] = violations(root, revision)
      if (Boolean(ours) === complaints.has(file)) return []
      return [
        complaints.get(file) ??
          `${file}: only we find ${JSON.stringify({ ...ours, node: write(ours.node).slice(0, 200) })}`,
      ]
    })
    expect(differences).toEqual([])
    return maps.length - complaints.size
  }

  test('on the public maps and the files of the official checker', () => {
    const checked = (readdirSync(shared('qc'), { recursive: true }) as string[]).filter((name) =>
      name.endsWith('.xodr'),
    )
    const files = [...publicMaps().map((name) => shared('maps', name)), ...checked.map((name) => shared('qc', name))]
    const maps = files
      .map((file) => ({ file, ...read(file) }))
      .filter(({ root, revision }) => root?.name === 'OpenDRIVE' && LINTABLE.includes(revision))
    let valid = 0
    for (const revision of new Set(maps.map((map) => map.revision)))
      valid += compare(
        maps.filter((map) => map.revision === revision),
        revision,
      )
    expect(valid).toBeGreaterThan(20)
    expect(maps.length - valid).toBeGreaterThan(20)
  })

  test.each(LINTABLE)('on seeded changes to every element of 1.%i', (revision) => {
    const { map, mutate } = sampler(Number(process.env.SEED ?? 1) * 100 + revision, revision)
    const roots = routes(revision).flatMap((route) =>
      Array.from({ length: MUTATIONS_PER_ELEMENT }, () => mutate(map(route), route)),
    )
    const maps = roots.map((root, index) => ({ root, file: join(folder, `${revision}-${index}.xodr`) }))
    for (const { root, file } of maps) writeFileSync(file, write(root))
    const share = compare(maps, revision) / maps.length
    expect(share).toBeGreaterThan(0.2)
    expect(share).toBeLessThan(0.8)
  })
})

test.skipIf(!hasShared())('verdicts equal those that the official checker expects', () => {
  const rows = readFileSync(shared('qc', 'expected.tsv'), 'utf8')
    .split('\n')
    .map((line) => line.split('\t'))
  const cases = rows.filter(([, rule, , note]) => rule === 'xml.valid_schema' && note !== 'skipped')
  expect(cases.length).toBeGreaterThan(0)
  for (const [file, , count] of cases) {
    const { root, revision } = read(shared('qc', file))
    expect(violations(root!, revision).length > 0, file).toBe(count !== '0')
  }
})
