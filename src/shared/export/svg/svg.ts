import { headerValue } from '../../document/document'
import type { Format, Scene } from '../format'
import { encoded, hex, short } from '../text'
import { findingNotes, labels, scaleBar } from './notes'
import { levelsOf, type Shape } from './shapes'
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
  let isOverpass = false
  for (const shapes of levelsOf([...meshes.values()])) {
    if (isOverpass) yield '<g class="overpass">\n'
    for (const shape of shapes) if (shape.rings.length) yield pathOf(sheet, shape)
    if (isOverpass) yield '</g>\n'
    isOverpass = true
  }
  yield `</g>\n${settings.ids ? labels(sheet, meshes) : ''}${notes?.markup ?? ''}${scaleBar(sheet, barY)}</svg>\n`
}

/** One path for all of a shape's rings, so that no gap shows between its triangles. */
function pathOf(sheet: Sheet, shape: Shape): string {
  const [fill, d] = [`#${hex(shape.colour)}`, sheet.path(shape.rings)]
  if (shape.kind === 'lane') {
    const names = { 'data-road': shape.mesh.id, 'data-section': shape.lane.section, 'data-lane': shape.lane.id }
    // The hairline closes the gap that a viewer leaves between two shapes.
    return tag('path', { ...names, fill, stroke: fill, d })
  }
  // Paint that would be too fine to see is widened, by no more than its own width.
  const widening = shape.kind === 'marks' ? Math.min(FINEST - PAINT * sheet.scale, PAINT * sheet.scale) : 0
  const stroke = widening > 0 && { stroke: fill, 'stroke-width': widening }
  return tag('path', { [`data-${shape.kind}`]: shape.mesh.id, fill, ...stroke, d })
}
