// Between a raster's pixels and a map's coordinates.
import { blocksNamed, type MapDocument } from '../document/document'
import { whereabouts, type PlanPoint } from '../document/whereabouts'
import { coordinateSystem, projection, type Projection } from '../export/geo-reference'
import { utmAt } from '../export/usual-projections'
import { toLocal, toWorld } from '../geometry/pose'
import { geoReferenceOf, headerOffset } from '../model/header-offset'
import { orReason, Refusal } from '../refusal'
import { framed, seemsInDegrees, unframed, type Extent } from './raster'

/** Each is undefined for a point that a projection does not cover. */
export interface Placement {
  toMap(column: number, row: number): PlanPoint | undefined
  toPixel(x: number, y: number): [column: number, row: number] | undefined
  /** Is added to the raster's heights. */
  dz: number
}

/** Metres. A raster that would lie further from every road is most likely in another coordinate system. */
const NEAR = 50_000

function systemNamed(system: string): Projection {
  const found = orReason(() => coordinateSystem(system))
  if (typeof found === 'string') throw new Refusal(found.replace("The map's geoReference", 'Its coordinate system'))
  return found
}

export function placementIn(doc: MapDocument, { frame, system }: Extent): Placement {
  const offset = headerOffset(doc)
  if (system === undefined || system === geoReferenceOf(doc)) {
    const moved = (move: typeof toLocal, [x, y]: PlanPoint): PlanPoint => {
      const pose = move(offset, { x, y, hdg: 0 })
      return [pose.x, pose.y]
    }
    return {
      toMap: (column, row) => moved(toLocal, framed(frame, column, row)),
      toPixel: (x, y) => unframed(frame, ...moved(toWorld, [x, y])),
      dz: -offset.z,
    }
  }
  const [own, map] = [systemNamed(system), projection(doc)]
  const converted = (from: Projection, to: Projection, point: PlanPoint): PlanPoint | undefined => {
    const degrees = from.unproject(...point)
    return degrees && to.project(...degrees)
  }
  return {
    toMap: (column, row) => converted(own, map, framed(frame, column, row)),
    toPixel(x, y) {
      const point = converted(map, own, [x, y])
      return point && unframed(frame, ...point)
    },
    dz: -offset.z,
  }
}

/** Refuses, with the reason, a system that cannot be read or does not cover the raster. */
export function middleOf({ frame, width, height }: Extent, system: string): [longitude: number, latitude: number] {
  const degrees = systemNamed(system).unproject(...framed(frame, width / 2, height / 2))
  if (!degrees) throw new Refusal('Its coordinates lie outside its projection.')
  return degrees
}

/** Where the map's roads begin, or its origin if it has none. */
function landmarksOf(doc: MapDocument): PlanPoint[] {
  const starts = blocksNamed(doc, 'road').flatMap(({ text }) => [whereabouts(text)].filter((start) => !!start))
  return starts.length ? starts : [[0, 0]]
}

/** Metres from the circle around a raster to the nearest start of a road. */
export function distanceFromRoads(doc: MapDocument, extent: Extent): number {
  const { toMap } = placementIn(doc, extent)
  const [middle, corner] = [toMap(extent.width / 2, extent.height / 2), toMap(0, 0)]
  if (!middle || !corner) return Infinity
  const from = ([x, y]: PlanPoint): number => Math.hypot(x - middle[0], y - middle[1])
  return Math.max(0, landmarksOf(doc).reduce((least, each) => Math.min(least, from(each)), Infinity) - from(corner))
}

/** For a raster that names no system: the first of the usual ones that puts it near the map, and what to call that. */
export function likelySystem(
  doc: MapDocument,
  extent: Extent,
): { system: string | undefined; called: string } | undefined {
  if (seemsInDegrees(extent.frame)) return { system: 'EPSG:4326', called: 'latitude and longitude' }
  const own = { system: geoReferenceOf(doc), called: "the map's own coordinates" }
  const degrees = orReason(() => projection(doc).unproject(...landmarksOf(doc)[0]!))
  const others =
    typeof degrees === 'object'
      ? [
          { system: utmAt(...degrees), called: 'UTM' },
          { system: 'EPSG:3857', called: 'Web Mercator' },
        ]
      : []
  return [own, ...others].find(({ system }) => distanceFromRoads(doc, { ...extent, system }) < NEAR)
}
