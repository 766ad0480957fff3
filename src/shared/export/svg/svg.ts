import { headerValue } from '../../document/document'
import type { Point } from '../../finding'
import { plus, pointAt } from '../../geometry/vector'
import type { BlockMesh } from '../../mesh/block-mesh'
import { laneColour } from '../../mesh/palette'
import { isDrivable } from '../../model/lanes'
import type { Format, Scene } from '../format'
import { outlinesOf, ringsOf, type Outline } from '../outlines'
import { marksPart, surfacePart, type Part } from '../parts'
import { encoded, hex, short } from '../text'
import { findingNotes, labels, scaleBar } from './notes'
import { overpasses, paintFinder, type Stretch } from './overpasses'
import { FONT, INK, MARGIN, PRINTED_MM, safe, Sheet, tag, WIDTH } from './sheet'

const VERSION = 1
/** A line's usual width in metres, and the least that shows on the page, in its units. */
const PAINT = 0.12
const FINEST = 0.9

export const svg: Format = {
  extension: 'svg',
  label: 'SVG Drawing',
  settings: ['tolerance', 'ids', 'findings'],
  write: (scene) => [{ name: scene.fileName, chunks: encoded(page(scene)) }],
}

// Attributes, and no style sheet: the converters of typesetting programs all read those.
function* page({ doc, meshes, findings, settings }: Scene): Generator<string> {
  const sheet = new Sheet(meshes)
  const barY = Math.round(sheet.bottom + 2 * FONT)
  const notes = settings.findings ? findingNotes(sheet, meshes, findings, barY + 2.2 * FONT) : undefined
  const height = Math.ceil((notes?.bottom ?? barY) + MARGIN)
  yield `<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="${PRINTED_MM}mm" height="${short((height * PRINTED_MM) / WIDTH)}mm" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="${FONT}" fill="${INK}" data-lanewright-version="${VERSION}">
<title>${safe(headerValue(doc, 'name') || 'Road network')}</title>
<g id="roads" stroke-width="${short(Math.min(0.6, 0.15 * sheet.scale), 1e6)}" stroke-linejoin="round">\n`
  const all = [...meshes.values()]
  yield* level(sheet, [{ meshes: all }], (mesh) => shapesOf(mesh, marksPart(mesh)))
  const paintOf = paintByStretch()
  for (const stretches of overpasses(all)) {
    yield '<g class="overpass">\n'
    yield* level(sheet, stretches, paintOf)
    yield '</g>\n'
  }
  yield `</g>\n${settings.ids ? labels(sheet, meshes) : ''}${notes?.markup ?? ''}${scaleBar(sheet, barY)}</svg>\n`
}

/** The shapes of one colour. */
interface Patch {
  colour: number
  shapes: Point[][]
}

/** Paving, then lanes, then paint. */
function* level<Drawn extends Omit<Stretch, 'box'>>(
  sheet: Sheet,
  stretches: Drawn[],
  paintOf: (mesh: BlockMesh, stretch: Drawn) => Patch[],
): Generator<string> {
  for (const mesh of stretches.flatMap(({ meshes }) => meshes))
    if (mesh.kind === 'junction') yield patchPaths(sheet, 'junction', mesh, shapesOf(mesh, surfacePart(mesh)))
  // In a junction, one road's verge may lie under another's carriageway.
  const lanes = stretches.flatMap(({ meshes, outlines }) =>
    meshes.flatMap((mesh) => lanePaths(sheet, mesh, outlines ?? outlinesOf(mesh))),
  )
  for (const rank of [0, 1, 2]) for (const lane of lanes) if (lane.rank === rank) yield lane.markup
  for (const stretch of stretches)
    for (const mesh of stretch.meshes) yield patchPaths(sheet, 'marks', mesh, paintOf(mesh, stretch))
}

/** A viaduct has many stretches, so its paint is indexed once. */
function paintByStretch(): (mesh: BlockMesh, stretch: Stretch) => Patch[] {
  const known = new Map<BlockMesh, { colour: number; find: ReturnType<typeof paintFinder> }[]>()
  return (mesh, stretch) => {
    if (!known.has(mesh))
      known.set(
        mesh,
        shapesOf(mesh, marksPart(mesh)).map(({ colour, shapes }) => ({ colour, find: paintFinder(shapes) })),
      )
    return known.get(mesh)!.map(({ colour, find }) => ({ colour, shapes: find(stretch) }))
  }
}

function lanePaths(sheet: Sheet, mesh: BlockMesh, outlines: Outline[]): { rank: number; markup: string }[] {
  return outlines.flatMap((outline) => {
    const { section, id, type, temporary } = outline.lane
    const d = sheet.path(ringsOf(outline).map((ring) => ring.slice(1)))
    // The hairline closes the gap that a viewer leaves between two shapes.
    const fill = `#${hex(laneColour(type))}`
    const markup = tag('path', {
      'data-road': mesh.id,
      'data-section': section,
      'data-lane': id,
      fill,
      stroke: fill,
      d,
    })
    return d ? [{ rank: temporary ? 2 : Number(isDrivable(type)), markup }] : []
  })
}

function shapesOf({ origin }: BlockMesh, { positions, groups }: Part): Patch[] {
  return groups.map(({ material: { colour }, indices }) => ({
    colour,
    shapes: Array.from({ length: indices.length / 3 }, (_, i) =>
      [0, 1, 2].map((k) => plus(origin, pointAt(positions, indices[3 * i + k]!))),
    ),
  }))
}

/** One path for each colour, so that no gap shows between its triangles. */
function patchPaths(sheet: Sheet, kind: 'junction' | 'marks', { id }: BlockMesh, patches: Patch[]): string {
  // Paint that would be too fine to see is widened, by no more than its own width.
  const widening = kind === 'marks' ? Math.min(FINEST - PAINT * sheet.scale, PAINT * sheet.scale) : 0
  const paths = patches.map(({ colour, shapes }) => {
    const fill = `#${hex(colour)}`
    const stroke = widening > 0 && { stroke: fill, 'stroke-width': widening }
    return shapes.length ? tag('path', { [`data-${kind}`]: id, fill, ...stroke, d: sheet.path(shapes) }) : ''
  })
  return paths.join('')
}
