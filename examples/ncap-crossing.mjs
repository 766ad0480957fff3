// Writes the crossing of Euro NCAP's junction tests, with lanes of 3.5 m and corners of 8 m, and five sizes around it.
// For each, it prints the left turn across oncoming traffic, which a scenario needs for the car under test.
//
//   node examples/ncap-crossing.mjs FOLDER
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { listJunctions, newMap, saveMap } from 'lanewright'

const folder = process.argv[2] ?? 'crossings'
await mkdir(folder, { recursive: true })

for (const width of [3.25, 3.5]) {
  for (const radius of [6, 8, 12]) {
    const map = newMap('crossroads', { width, radius, length: 250, edge: 'none' })
    const name = `crossing-w${width}-r${radius}.xodr`
    await writeFile(join(folder, name), saveMap(map))

    const [{ arms, movements }] = listJunctions(map)
    const { from, via, to, length } = movements.find(({ from, turn }) => from.road === arms[0].road && turn === 'left')
    console.log(`${name}: from road ${from.road} by ${via} to ${to.road}, ${length.toFixed(2)} m`)
  }
}
