import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { roadIn } from '../support/edited'
import { lanewright } from '../support/lanewright'
import { worked } from '../support/recorded'
import { lane, map, road, swap } from '../support/tiny-map'

const folder = mkdtempSync(join(tmpdir(), 'lanewright-replay-'))
afterAll(() => rmSync(folder, { recursive: true }))

function edit(text: string, calls: object[]) {
  const output = join(folder, 'out.xodr')
  rmSync(output, { force: true })
  writeFileSync(join(folder, 'a.xodr'), text)
  const { status, stderr } = lanewright(
    ['edit', 'a.xodr', '--actions', '-', '-o', output],
    JSON.stringify(calls),
    folder,
  )
  return { status, stderr, text: existsSync(output) ? readFileSync(output, 'utf8') : undefined }
}

test('edit skips what is done with a note, and writes nothing where the map differs', () => {
  const { calls, result } = worked(map(road('1')), ['a="3.5"', 'a="4"'])
  expect(edit(result, calls)).toEqual({
    status: 0,
    stderr: expect.stringContaining('a.xodr: action 1 is skipped: set-attributes in road 1 is already done.'),
    text: result,
  })
  expect(edit(map(road('1', { lanes: [lane(1), lane(-1, { width: 3 })] })), calls)).toEqual({
    status: 2,
    stderr: expect.stringContaining('has a="3", but had a="3.5"'),
    text: undefined,
  })
})

test('edit pastes between projections', () => {
  const at = (easting: number) =>
    swap(
      map(road('1')),
      '"7"/>',
      `"7"><geoReference>+proj=tmerc +lon_0=9 +x_0=${easting} +datum=WGS84</geoReference></header>`,
    )
  const { text } = edit(at(500), [{ action: 'paste-roads', xml: at(300) }])
  expect(roadIn(text!, '2').geometries[0]!.x).toBeCloseTo(200, 4)
})
