import { blockByKey, type MapDocument } from '../document/document'
import type { ExportFile, Format, Meshes } from '../export/format'
import { exportFrame } from '../export/frame'
import { vetSettings, type ExportSettings } from '../export/settings'
import { DEFAULT_TOLERANCE, type BlockMesh } from '../mesh/block-mesh'
import { Refusal } from '../refusal'
import type { CheckOptions } from '../rules/rule'
import { Engine, type EngineOptions } from './engine'
import type { Pool } from './pool'

export interface ExportOptions extends ExportSettings {
  /** Of the main file, without its folder. */
  fileName: string
  companionName?: string
  /** Only these blocks. A junction brings its roads. They lie where they would in an export of the whole map. */
  keys?: ReadonlySet<number>
  /** For `findings`. */
  check?: CheckOptions
  progress?(done: number, total: number): void
  signal?: AbortSignal
  /** Called before anything is written, if an element is not well-formed. */
  onDamage?(): void
}

export interface Export {
  files: ExportFile[]
  /** A sentence for each road or junction that is left out, wholly or in part. */
  omissions: string[]
}

/** Each level of detail has this many times the tolerance of the one before. */
const LOD_FACTOR = 5

/** Meshes a map on the pool, and hands it to a format. Throws the signal's reason when that is aborted. */
export async function exportMap(doc: MapDocument, format: Format, pool: Pool, options: ExportOptions): Promise<Export> {
  const { fileName, companionName, keys, check = {}, progress, signal } = options
  const settings: ExportSettings = Object.fromEntries(format.settings.map((name) => [name, options[name]]))
  vetSettings(settings)
  await format.vet?.(doc, settings)
  const { tolerance = DEFAULT_TOLERANCE, lods = 0 } = settings

  const run = async (level: number, terms: EngineOptions): Promise<Engine> => {
    signal?.throwIfAborted()
    const engine = new Engine(pool)
    engine.listen({ progress: (done, total) => progress?.(level * total + done, (lods + 1) * total) })
    signal?.addEventListener('abort', () => engine.dispose())
    await engine.update(doc, { ...terms, once: true })
    signal?.throwIfAborted()
    return engine
  }
  const engine = await run(0, { tolerance, check: settings.findings ? check : undefined })
  if (engine.metDamage) options.onDamage?.()
  const coarser: Meshes[] = []
  for (let level = 1; level <= lods; level++)
    coarser.push((await run(level, { tolerance: tolerance * LOD_FACTOR ** level })).meshes)

  const { meshes, omissions } = choose(doc, engine.meshes, keys)
  if (keys && !meshes.size) throw new Refusal('Nothing in the selection can be exported.')
  const whole = engine.meshes
  const places = [...whole.values()].flatMap((mesh) => (isEmpty(mesh) ? [] : [mesh.origin]))
  const frame = exportFrame(places, settings.axes, settings.origin)
  const findings = engine.findings.filter(({ place }) => !keys || keys.has(place.key) || meshes.has(place.key))
  const scene = { doc, meshes, whole, coarser, findings, frame, tolerance, settings, fileName, companionName }
  return { files: await format.write(scene), omissions }
}

function choose(doc: MapDocument, all: Meshes, keys?: ReadonlySet<number>): { meshes: Meshes; omissions: string[] } {
  const junctions = new Set(
    [...(keys ?? [])]
      .map((key) => blockByKey(doc, key))
      .flatMap((block) => (block?.name === 'junction' ? block.id : [])),
  )
  const meshes = new Map<number, BlockMesh>()
  const omissions: string[] = []
  for (const { key, name, id = '' } of doc.blocks) {
    const mesh = all.get(key)
    if (keys && !keys.has(key) && !(mesh?.junction && junctions.has(mesh.junction))) continue
    if (mesh && !isEmpty(mesh)) meshes.set(key, mesh)
    const shortfall = mesh ? mesh.shortfall : name === 'road' ? 'it is not well-formed XML' : undefined
    if (shortfall)
      omissions.push(`${name} ${id} is ${meshes.has(key) ? 'written only in part' : 'left out'}: ${shortfall}`)
  }
  return { meshes, omissions }
}

function isEmpty({ surface, marks, bodies, instances, signs }: BlockMesh): boolean {
  return !(surface.indices.length + marks.indices.length + bodies.indices.length + instances.length + signs.length)
}
