import { parseBlock } from '../document/block'
import { blockByKey, type MapDocument } from '../document/document'
import { fileLevelOf } from '../document/file-level'
import type { ExportFile, Format, Meshes } from '../export/format'
import { exportFrame } from '../export/frame'
import { vetSettings, type ExportSettings } from '../export/settings'
import { DEFAULT_TOLERANCE, type BlockMesh, type Shortfall } from '../mesh/block-mesh'
import { unreadIn } from '../model/unread'
import { Refusal } from '../refusal'
import type { CheckOptions } from '../rules/rule'
import { Engine, type EngineOptions } from './engine'
import type { Pool } from './pool'

export interface ExportOptions extends ExportSettings {
  /** The name of the main file, without its folder. */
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
  /** Otherwise an export with no road in it is refused. */
  mayBeEmpty?: boolean
}

export interface Export {
  files: ExportFile[]
  /** A sentence for each thing that is left out, wholly or in part. */
  omissions: string[]
}

const SHORTFALL_REASONS: Record<Shortfall, string> = {
  'over-limit': 'it needs more than the mesh limit',
  'no-geometry': 'it has no geometry that can be read',
  'no-width': 'it has no lane with a width',
  'no-length': 'it has no length',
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
  const detail = format.rough ? { roughFrom: 0, unpaved: true } : {}
  const engine = await run(0, { tolerance, ...detail, check: settings.findings ? check : undefined })
  if (engine.metDamage) options.onDamage?.()
  const coarser: Meshes[] = []
  for (let level = 1; level <= lods; level++)
    coarser.push((await run(level, { tolerance: tolerance * LOD_FACTOR ** level })).meshes)

  const { meshes, omissions: undrawn } = choose(doc, engine, keys)
  if (keys && !meshes.size) throw new Refusal('Nothing in the selection can be exported.')
  const omissions = [...(keys ? [] : unreadOf(doc)), ...undrawn]
  if (!keys && !options.mayBeEmpty && ![...meshes.values()].some(({ kind }) => kind === 'road'))
    throw new Refusal(`The map has no road that can be exported${omissions[0] ? `: ${omissions[0]}` : ''}.`)
  const whole = engine.meshes
  const places = [...whole.values()].flatMap((mesh) => (isEmpty(mesh) ? [] : [mesh.origin]))
  const frame = exportFrame(places, settings.axes, settings.origin)
  const findings = engine.findings.filter(({ place }) => !keys || keys.has(place.key) || meshes.has(place.key))
  const scene = { doc, meshes, whole, coarser, findings, frame, tolerance, settings, fileName, companionName }
  return { files: await format.write({ ...scene, omit: (sentence) => void omissions.push(sentence) }), omissions }
}

function unreadOf(doc: MapDocument): string[] {
  const { fault } = fileLevelOf(doc)
  const cutShort = fault ? [`the file is not well-formed XML, so more may be missing (${fault.message})`] : []
  return [...unreadIn(doc), ...cutShort]
}

function choose(doc: MapDocument, engine: Engine, keys?: ReadonlySet<number>): { meshes: Meshes; omissions: string[] } {
  const junctions = new Set(
    [...(keys ?? [])]
      .map((key) => blockByKey(doc, key))
      .flatMap((block) => (block?.name === 'junction' ? block.id : [])),
  )
  const meshes = new Map<number, BlockMesh>()
  const omissions: string[] = []
  for (const block of doc.blocks) {
    const { key, name, id } = block
    const mesh = engine.meshes.get(key)
    if (keys && !keys.has(key) && !(mesh?.junction && junctions.has(mesh.junction))) continue
    if (mesh && !isEmpty(mesh)) meshes.set(key, mesh)
    const isDamaged = !mesh && !!name && engine.metDamage && !!parseBlock(block).fault
    const loss = name === 'junction' ? ', so its paving and its turns are missing' : ''
    const shortfall = isDamaged
      ? `it is not well-formed XML${loss}`
      : mesh?.shortfall && SHORTFALL_REASONS[mesh.shortfall]
    const subject = id === undefined ? `<${name}>` : `${name} ${id}`
    if (shortfall)
      omissions.push(`${subject} is ${meshes.has(key) ? 'written only in part' : 'left out'}: ${shortfall}`)
  }
  return { meshes, omissions }
}

function isEmpty({ surface, marks, bodies, instances, signs }: BlockMesh): boolean {
  return !(surface.indices.length + marks.indices.length + bodies.indices.length + instances.length + signs.length)
}
