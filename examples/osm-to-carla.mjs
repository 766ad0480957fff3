// Makes a map for CARLA from an OpenStreetMap extract. village.osm is of a place that does not exist.
//
//   node examples/osm-to-carla.mjs FOLDER [EXTRACT]
import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { check, convert, heal, importMap, listFreeEnds, listJunctions, listSignals, saveMap } from 'lanewright'

const [folder = 'carla', extract = fileURLToPath(new URL('village.osm', import.meta.url))] = process.argv.slice(2)
await mkdir(folder, { recursive: true })

const imported = await importMap(await readFile(extract), basename(extract))
const healed = await heal(imported.map)
const { map, left } = await convert(healed.map, { target: 'carla' })
for (const { message } of [...imported.notes, ...left]) console.warn(message)

const error = (await check(map, { targets: ['carla'] })).find(({ severity }) => severity === 'error')
if (error) throw new Error(`Line ${error.line}: ${error.message}`)
await writeFile(join(folder, 'town.xodr'), saveMap(map))

const lights = listSignals(map).filter(({ kind }) => kind === 'traffic-light')
console.log(`${listJunctions(map).length} junctions, ${lights.length} lights, ${listFreeEnds(map).length} free ends`)
