import { basename, dirname, join } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { ExportFile } from '../../shared/export/format'
import { AXES, ORIGINS, type Axes, type Origin } from '../../shared/export/frame'
import { DEFAULT_TOLERANCE } from '../../shared/mesh/block-mesh'
import { toNumber } from '../../shared/xml/node'
import { writeAtomically } from '../files'
import { readWellFormedMap } from './map-io'
import { progress, say, UsageError } from './terminal'

const EXAMPLES = `
Examples:
  lanewright export town.xodr -o town.obj
  lanewright export town.xodr -o town.obj --axes opendrive --origin keep --tolerance 0.05`

/** Metres. Positions are written to a tenth of the least. */
const TOLERANCES = { min: 0.001, max: 10 }

interface Flags {
  output: string
  axes: Axes
  origin?: Origin
  tolerance: number
  strict?: boolean
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description('write a map in another format')
    .argument('<file>')
    .requiredOption('-o, --output <file>', 'its extension names the format')
    .addOption(new Option('--axes <axes>', 'gltf and unity have y up').choices(Object.keys(AXES)).default('gltf'))
    .addOption(new Option('--origin <origin>', 'by default, a map over 10 km from zero is centred').choices(ORIGINS))
    .option('--tolerance <metres>', 'how far the mesh may lie from the true surface', parseTolerance, DEFAULT_TOLERANCE)
    .option('--strict', 'fail, and write nothing, if a road cannot be meshed')
    .addHelpText('after', EXAMPLES)
    .action(async (path: string, { output, strict, ...flags }: Flags) => {
      const { FORMATS, formatOf } = await import('../../shared/export/list')
      const { exportMap } = await import('../../shared/engine/export-map')
      const { withPool } = await import('./pool')
      const format = formatOf(output)
      if (!format)
        throw new UsageError(
          `${output}: the name must end in ${FORMATS.map((each) => `.${each.extension}`).join(', ')}`,
        )
      const { doc } = await readWellFormedMap(path)
      const options = { ...flags, fileName: basename(output), progress: progress('Meshing') }
      const { files, omissions } = await withPool(doc, (pool) => exportMap(doc, format, pool, options))
      for (const omission of omissions) say(`${path}: ${omission}`)
      if (!strict || !omissions.length) return writeAll(output, files)
      say(`${output}: not written, because of --strict`)
      process.exitCode = 1
    })
}

function parseTolerance(value: string): number {
  const metres = toNumber(value.replace(',', '.'))
  if (metres >= TOLERANCES.min && metres <= TOLERANCES.max) return metres
  throw new InvalidArgumentError(`A tolerance is from ${TOLERANCES.min} to ${TOLERANCES.max} metres.`)
}

/** Each file is written before the one ahead of it takes its place, so that a failure leaves all as they were. */
async function writeAll(path: string, [file, ...others]: ExportFile[]): Promise<void> {
  async function* chunks(): AsyncGenerator<Uint8Array> {
    yield* file!.chunks
    if (others[0]) await writeAll(join(dirname(path), others[0].name), others)
  }
  await writeAtomically(path, chunks())
}
