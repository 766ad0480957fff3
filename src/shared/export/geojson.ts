import { startTagValue } from '../document/block'
import { blockByKey, type MapDocument } from '../document/document'
import type { Point } from '../finding'
import { distance, mix } from '../geometry/vector'
import { cutAtAntimeridian } from './antimeridian'
import type { Format, Scene } from './format'
import { inDegrees } from './in-degrees'
import { outlinesOf, ringsOf } from './outlines'
import { encoded, jsonWithList, short } from './text'

const VERSION = 1
/** A straight line on the map is a curve in degrees, so a long one gets points between. */
const STRAIGHT = { metres: 100, mostPieces: 1000 }

type Projection = (point: Point) => [number, number]

export const geojson: Format = {
  extension: 'geojson',
  label: 'GeoJSON',
  settings: ['tolerance', 'local'],
  vet: async (doc, { local }) => void (local || (await inDegrees(doc))),
  async write(scene) {
    const { local } = scene.settings
    const place: Projection = local ? ([x, y]) => [short(x), short(y)] : await rounded(scene.doc)
    // So that a map in the wrong place is refused before its file is begun.
    for (const { origin } of scene.meshes.values()) place(origin)
    const head = {
      type: 'FeatureCollection',
      lanewright: { version: VERSION, coordinates: local ? 'local' : 'WGS 84' },
    }
    return [{ name: scene.fileName, chunks: encoded(jsonWithList(head, 'features', features(scene, place))) }]
  },
}

async function rounded(doc: MapDocument): Promise<Projection> {
  const place = await inDegrees(doc)
  return (point) => {
    const [longitude, latitude] = place(point)
    return [short(longitude, 1e9), short(latitude, 1e9)]
  }
}

function* features({ doc, meshes, settings }: Scene, place: Projection): Generator<object> {
  for (const [key, mesh] of meshes) {
    const name = startTagValue(blockByKey(doc, key)!.text, 'name') ?? ''
    for (const outline of outlinesOf(mesh, true)) {
      const { section, id, type, direction, speed = Infinity, temporary } = outline.lane
      const polygons = ringsOf(outline)
        .map((ring) => divided(ring).map(place))
        .flatMap((ring) => (settings.local ? [ring] : cutAtAntimeridian(ring)))
        .map((ring) => [ring])
      if (!polygons.length) continue
      const road = { road: mesh.id, name, junction: mesh.junction ?? null }
      yield {
        type: 'Feature',
        properties: {
          ...road,
          section,
          lane: id,
          type,
          direction,
          speed: speed < Infinity ? short(speed) : null,
          temporary,
          from: short(outline.cuts[0]!.s),
          to: short(outline.cuts.at(-1)!.s),
        },
        geometry:
          polygons.length > 1
            ? { type: 'MultiPolygon', coordinates: polygons }
            : { type: 'Polygon', coordinates: polygons[0] },
      }
    }
  }
}

function divided(ring: Point[]): Point[] {
  return ring.flatMap((from, i) => {
    const to = ring[i + 1] ?? from
    const length = Math.min(STRAIGHT.mostPieces, Math.ceil(distance(from, to) / STRAIGHT.metres)) || 1
    return Array.from({ length }, (_, k) => mix(from, to, k / length))
  })
}
