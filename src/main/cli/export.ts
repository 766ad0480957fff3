import { lstat, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { fileLevelOf } from '../../shared/document/file-level'
import type { ExportFile, Format } from '../../shared/export/format'
import { AXES, NoPlaceOnEarth, ORIGINS } from '../../shared/export/frame'
import { RANGES, type ExportSettings, type Setting } from '../../shared/export/settings'
import { Refusal } from '../../shared/refusal'
import { toNumber } from '../../shared/xml/node'
import { isSameFile, writeAtomically } from '../files'
import { readMap, requireWellFormed } from './map-io'
import { progress, say, UsageError } from './terminal'

const EXAMPLES = `
Examples:
  lanewright export town.xodr -o town.glb --axes unity --collider
  lanewright export town.xodr -o lanes.json --axes unity --spacing 1
  lanewright export town.xodr -o town.svg --ids --findings
  lanewright export town.xodr -o town.obj --axes opendrive --origin keep --tolerance 0.05`

interface Flags extends ExportSettings {
  output: string
  strict?: boolean
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a map in another format')
    .argument('<file>')
    .requiredOption(
      '-o, --output <file>',
      'its extension names the format: .glb, .obj, .json, .csv, .geojson, .svg, .osm (Lanelet2)',
    )
    .addOption(new Option('--axes <axes>', 'gltf, the default, and unity have y up').choices(Object.keys(AXES)))
    .addOption(new Option('--origin <origin>', 'by default, a map over 10 km from zero is centred').choices(ORIGINS))
    .option(
      '--tolerance <metres>',
      'how far the mesh may lie from the true surface (default: 0.01)',
      within('tolerance'),
    )
    .option('--collider', '.glb: add an invisible collider for each road')
    .option('--lods <count>', '.glb: add up to 3 coarser levels of detail', within('lods'))
    .option('--kerbs', '.glb: add kerb stones where the map has none')
    .option('--spacing <metres>', '.json, .csv: the greatest distance between points (default: 2)', within('spacing'))
    .option('--local', ".geojson: write the map's own x and y, not longitude and latitude")
    .option('--ids', '.svg: label roads and junctions')
    .option('--findings', '.svg: mark and list errors and warnings')
    .option('--strict', 'fail, and write nothing, if anything is left out')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, { output, strict, ...flags }: Flags) => {
      const { EXTENSIONS, formatOf } = await import('../../shared/export/list')
      const { exportMap } = await import('../../shared/engine/export-map')
      const { withPool } = await import('./pool')
      const format = formatOf(output)
      if (!format) throw new UsageError(`${output}: the name must end in ${EXTENSIONS}`)
      if (await isSameFile(path, output)) throw new UsageError(`${output}: is the map itself, so choose another name`)
      for (const flag of Object.keys(flags) as Setting[])
        if (!format.settings.includes(flag)) say(`--${flag} has no effect on .${format.extension}`)
      const { doc } = await readMap(path)
      // Meshing reads every element anyway, so a syntax fault is looked for only when there is a sign of one.
      const onDamage = (): void => requireWellFormed(path, doc)
      if (fileLevelOf(doc).fault) onDamage()
      const companionName = await freeCompanionName(output, format)
      const options = { ...flags, fileName: basename(output), companionName, progress: progress('Meshing'), onDamage }
      const { files, omissions } = await withPool(doc, (pool) => exportMap(doc, format, pool, options)).catch(
        (error) => {
          if (!(error instanceof Refusal)) throw error
          onDamage()
          const offer = error instanceof NoPlaceOnEarth ? " Add --local to write the map's own coordinates." : ''
          throw new UsageError(`${path}: ${error.message}${offer}`)
        },
      )
      for (const omission of omissions) say(`${path}: ${omission}`)
      if (!strict || !omissions.length) return writeAll(output, files)
      say(`${output}: not written, because of --strict`)
      process.exitCode = 1
    })
}

/** The user never typed this name, so a file that has it is replaced only if it is an earlier export's. */
async function freeCompanionName(output: string, format: Format): Promise<string | undefined> {
  const usual = format.companionName?.(basename(output))
  if (!usual) return undefined
  for (let count = 1; ; count++) {
    const name = count === 1 ? usual : usual.replace(/(?=\.\w+$)/, `-${count}`)
    const path = join(dirname(output), name)
    const found = await lstat(path).catch(() => undefined)
    if (found && !(found.isFile() && format.isOwnCompanion!(await readFile(path, 'utf8').catch(() => '')))) continue
    if (count > 1) say(`${usual} is not as Lanewright wrote it, so it is kept, and ${output} uses ${name}`)
    return name
  }
}

function within(setting: keyof typeof RANGES): (value: string) => number {
  const { min, max } = RANGES[setting]
  return (value) => {
    const number = toNumber(value.replace(',', '.'))
    if (number >= min && number <= max) return number
    throw new InvalidArgumentError(`It must be from ${min} to ${max}.`)
  }
}

/** Each file is written before the one ahead of it takes its place, so that a failure leaves all as they were. */
async function writeAll(path: string, [file, ...others]: ExportFile[]): Promise<void> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* file!.chunks
    if (others[0]) await writeAll(join(dirname(path), others[0].name), others)
  }
  await writeAtomically(path, chunks())
}
