import { headerValue } from '../../document/document'
import { plus, pointAt } from '../../geometry/vector'
import { pushTo } from '../../lists'
import type { BlockMesh } from '../../mesh/block-mesh'
import { laneColour } from '../../mesh/palette'
import { isDrivable } from '../../model/lanes'
import type { Format, Scene } from '../format'
import { outlinesOf, ringsOf } from '../outlines'
import { marksPart, surfacePart, type Part } from '../parts'
import { encoded, hex, short } from '../text'
import { findingNotes, labels, scaleBar } from './notes'
import { FONT, INK, MARGIN, PRINTED_MM, safe, Sheet, tag, WIDTH } from './sheet'

const VERSION = 1
/** Metres of height. A road that is higher by this is drawn over the marks of another. */
const STOREY = 3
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
  for (const storey of storeys([...meshes.values()])) {
    for (const mesh of storey) if (mesh.kind === 'junction') yield triangles(sheet, mesh, surfacePart(mesh))
    // In a junction, one road's verge may lie under another's carriageway.
    const lanes = storey.flatMap((mesh) => lanePaths(sheet, mesh))
    for (const rank of [0, 1, 2]) for (const lane of lanes) if (lane.rank === rank) yield lane.markup
    for (const mesh of storey) yield triangles(sheet, mesh, marksPart(mesh))
  }
  yield `</g>\n${settings.ids ? labels(sheet, meshes) : ''}${notes?.markup ?? ''}${scaleBar(sheet, barY)}</svg>\n`
}

/** From the ground up. A junction and its roads stay together. */
function storeys(meshes: BlockMesh[]): BlockMesh[][] {
  const ofJunction = new Map(meshes.flatMap(({ junction, origin }) => (junction ? [[junction, origin[2]]] : [])))
  const found = new Map<number, BlockMesh[]>()
  for (const mesh of meshes) {
    const junction = mesh.kind === 'junction' ? mesh.id : mesh.junction
    const level = Math.round(((junction && ofJunction.get(junction)) || mesh.origin[2]) / STOREY)
    pushTo(found, level, mesh)
  }
  return [...found].sort(([a], [b]) => a - b).map(([, storey]) => storey)
}

function lanePaths(sheet: Sheet, mesh: BlockMesh): { rank: number; markup: string }[] {
  return outlinesOf(mesh).flatMap((outline) => {
    const { section, id, type, temporary } = outline.lane
    const d = sheet.path(ringsOf(outline).map((ring) => ring.slice(1)))
    // The hairline closes the seam that a viewer leaves between two shapes.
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

/** One path for each colour, so that no seam shows between its triangles. */
function triangles(sheet: Sheet, { id, origin }: BlockMesh, { kind, positions, groups }: Part): string {
  // Paint that would be too fine to see is widened, by no more than its own width.
  const widening = kind === 'marks' ? Math.min(FINEST - PAINT * sheet.scale, PAINT * sheet.scale) : 0
  const paths = groups.map(({ material, indices }) => {
    const rings = Array.from({ length: indices.length / 3 }, (_, i) =>
      [0, 1, 2].map((k) => plus(origin, pointAt(positions, indices[3 * i + k]!))),
    )
    const fill = `#${hex(material.colour)}`
    const stroke = widening > 0 && { stroke: fill, 'stroke-width': widening }
    return tag('path', { [`data-${kind}`]: id, fill, ...stroke, d: sheet.path(rings) })
  })
  return paths.join('')
}
