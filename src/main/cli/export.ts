import { basename, dirname, join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import { frameOf } from '../../shared/document/frame'
import type { ExportFile } from '../../shared/export/format'
import { AXES, ORIGINS } from '../../shared/export/frame'
import { RANGES, type ExportSettings, type Setting } from '../../shared/export/settings'
import { Refusal } from '../../shared/refusal'
import { toNumber } from '../../shared/xml/node'
import { writeAtomically } from '../files'
import { readMap, requireWellFormed } from './map-io'
import { expectShortRun } from './short-run'
import { progress, say, UsageError } from './terminal'
import { expectMap } from './workers'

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
    .requiredOption('-o, --output <file>', 'its extension names the format: .glb, .obj, .json, .csv, .geojson, .svg')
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
    .option('--strict', 'fail, and write nothing, if a road cannot be meshed')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, { output, strict, ...flags }: Flags) => {
      expectMap(path, 'meshing')
      const { EXTENSIONS, formatOf } = await import('../../shared/export/list')
      const { exportMap } = await import('../../shared/engine/export-map')
      const { withPool } = await import('./pool')
      expectShortRun('meshing')
      const format = formatOf(output)
      if (!format) throw new UsageError(`${output}: the name must end in ${EXTENSIONS}`)
      for (const flag of Object.keys(flags) as Setting[])
        if (!format.settings.includes(flag)) say(`--${flag} has no effect on .${format.extension}`)
      const { doc } = await readMap(path)
      // Meshing reads every element anyway, so a syntax fault is looked for only when there is a sign of one.
      const onDamage = (): void => requireWellFormed(path, doc)
      if (frameOf(doc).fault) onDamage()
      const options = { ...flags, fileName: basename(output), progress: progress('Meshing'), onDamage }
      const { files, omissions } = await withPool(doc, (pool) => exportMap(doc, format, pool, options)).catch(
        (error) => {
          if (!(error instanceof Refusal)) throw error
          onDamage()
          const offer = format.settings.includes('local') ? " Add --local to write the map's own coordinates." : ''
          throw new UsageError(`${path}: ${error.message}${offer}`)
        },
      )
      for (const omission of omissions) say(`${path}: ${omission}`)
      if (!strict || !omissions.length) return writeAll(output, files)
      say(`${output}: not written, because of --strict`)
      process.exitCode = 1
    })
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
