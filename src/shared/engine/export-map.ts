import { blockByKey, type MapDocument } from '../document/document'
import type { ExportFile, Format } from '../export/format'
import { exportFrame, type Axes, type Origin } from '../export/frame'
import { DEFAULT_TOLERANCE, type BlockMesh } from '../mesh/block-mesh'
import { Refusal } from '../refusal'
import { Engine } from './engine'
import type { Pool } from './pool'

export interface ExportOptions {
  /** Of the main file, without its folder. */
  fileName: string
  axes?: Axes
  origin?: Origin
  tolerance?: number
  /** Only these blocks. A junction brings its roads. They lie where they would in an export of the whole map. */
  keys?: ReadonlySet<number>
  progress?(done: number, total: number): void
  signal?: AbortSignal
}

export interface Export {
  files: ExportFile[]
  /** A sentence for each road or junction that is left out, wholly or in part. */
  omissions: string[]
}

/** Meshes a map on the pool, and hands it to a format. Throws the signal's reason when that is aborted. */
export async function exportMap(doc: MapDocument, format: Format, pool: Pool, options: ExportOptions): Promise<Export> {
  const { fileName, tolerance = DEFAULT_TOLERANCE, keys, progress, signal } = options
  const engine = new Engine(pool)
  engine.listen({ progress })
  signal?.addEventListener('abort', () => engine.dispose())
  await engine.update(doc, { tolerance })
  signal?.throwIfAborted()

  const junctions = new Set(
    [...(keys ?? [])]
      .map((key) => blockByKey(doc, key))
      .flatMap((block) => (block?.name === 'junction' ? block.id : [])),
  )
  const meshes = new Map<number, BlockMesh>()
  const omissions: string[] = []
  for (const { key, name, id = '' } of doc.blocks) {
    const mesh = engine.meshes.get(key)
    if (keys && !keys.has(key) && !(mesh?.junction && junctions.has(mesh.junction))) continue
    if (mesh && !isEmpty(mesh)) meshes.set(key, mesh)
    const shortfall = mesh ? mesh.shortfall : name === 'road' ? 'it is not well-formed XML' : undefined
    if (shortfall)
      omissions.push(`${name} ${id} is ${meshes.has(key) ? 'written only in part' : 'left out'}: ${shortfall}`)
  }
  if (keys && !meshes.size) throw new Refusal('Nothing in the selection can be exported.')
  const places = [...engine.meshes.values()].flatMap((mesh) => (isEmpty(mesh) ? [] : [mesh.origin]))
  const frame = exportFrame(places, options.axes, options.origin)
  return { files: await format.write({ doc, meshes, frame, tolerance, fileName }), omissions }
}

function isEmpty({ surface, marks, bodies, instances, signs }: BlockMesh): boolean {
  return [surface.indices, marks.indices, bodies.indices, instances, signs].every(({ length }) => !length)
}
