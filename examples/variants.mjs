// Writes twenty variants of one test map: a bend of five radii, each with four lane widths.
//
//   node examples/variants.mjs FOLDER
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { applyActions, check, exportMap, listRoads, newMap, route, saveMap } from 'lanewright'

const folder = process.argv[2] ?? 'variants'
await mkdir(folder, { recursive: true })

for (const radius of [40, 60, 90, 140, 200]) {
  const bend = newMap('curve', { radius })
  const [road] = listRoads(bend)
  const lanes = road.sections[0].lanes.filter(({ type }) => type === 'driving')

  for (const width of [2.75, 3, 3.25, 3.5]) {
    const edits = lanes.map(({ id }) => ({ action: 'set-lane-width', road: road.id, section: 0, lane: id, width }))
    const map = applyActions(bend, edits)
    const error = (await check(map)).find(({ severity }) => severity === 'error')
    if (error) throw new Error(`Line ${error.line}: ${error.message}`)

    const name = join(folder, `bend-r${radius}-w${width}`)
    await writeFile(`${name}.xodr`, saveMap(map))
    for (const file of (await exportMap(map, `${name}.glb`)).files) await writeFile(file.name, file.bytes)

    const lane = { road: road.id, lane: -1 }
    console.log(`${name}.xodr: ${route(map, lane, lane).length.toFixed(1)} m to drive`)
  }
}
