// One state of a map, meshed, from which the plan and the pictures take their shapes.
import Flatbush from 'flatbush'
import { documentOf, type MapDocument } from '../../document/document'
import { Engine } from '../../engine/engine'
import type { Pool } from '../../engine/pool'
import { outlinesOf, type Outline } from '../../export/outlines'
import { boxOf, surfaceBox, type Box } from '../../export/svg/overpasses'
import { levelsOf, type Shape } from '../../export/svg/shapes'
import { pushTo } from '../../lists'
import type { BlockMesh } from '../../mesh/block-mesh'

/** Metres. It is less than a pixel of the closest picture. */
const TOLERANCE = 0.02

/** Finds the items whose boxes meet a box in plan, in their first order. */
function finder<T>(items: readonly T[], boxOfItem: (item: T) => Box): (box: Box) => T[] {
  if (!items.length) return () => []
  const index = new Flatbush(items.length)
  for (const [least, most] of items.map(boxOfItem)) index.add(least[0], least[1], most[0], most[1])
  index.finish()
  return ([least, most]) =>
    index
      .search(least[0], least[1], most[0], most[1])
      .sort((a, b) => a - b)
      .map((i) => items[i]!)
}

export class Drawing {
  private readonly boxes = new Map<BlockMesh, Box>()
  private readonly byId = new Map<string, BlockMesh[]>()
  private readonly outlines = new Map<string, Outline[]>()

  constructor(meshes: Iterable<BlockMesh>) {
    for (const mesh of meshes) {
      const corners = surfaceBox(mesh)
      if (!corners.length || !corners.flat().every(Number.isFinite)) continue
      this.boxes.set(mesh, corners as Box)
      pushTo(this.byId, mesh.id, mesh)
    }
  }

  /** A box around each road. */
  get roadBoxes(): Box[] {
    return [...this.boxes.values()]
  }

  *shapes(withPaint: boolean, meshes: BlockMesh[] = [...this.boxes.keys()]): Generator<Shape> {
    for (const level of levelsOf(meshes, withPaint)) yield* level
  }

  /** Finds the shapes within any of these boxes. Paint is costly, so only the roads that they meet are drawn. */
  shapeFinder(boxes: readonly Box[]): (box: Box) => Shape[] {
    const wanted = finder(boxes, (box) => box)
    const meshes = [...this.boxes].flatMap(([mesh, box]) => (wanted(box).length ? [mesh] : []))
    const pieces: { shape: Shape; box: Box }[] = []
    for (const shape of this.shapes(true, meshes))
      for (const ring of shape.rings) {
        const box = boxOf(ring)
        if (wanted(box).length) pieces.push({ shape: { ...shape, rings: [ring] }, box })
      }
    const find = finder(pieces, ({ box }) => box)
    return (box) => find(box).map(({ shape }) => shape)
  }

  lanesOf(road: string): Outline[] {
    if (!this.outlines.has(road))
      this.outlines.set(road, this.byId.get(road)?.flatMap((mesh) => outlinesOf(mesh)) ?? [])
    return this.outlines.get(road)!
  }
}

/** For states of one map. Only what differs from the state before is meshed again. */
export async function drawingsOf(docs: readonly MapDocument[], pool: Pool): Promise<Drawing[]> {
  const engine = new Engine(pool)
  const options = { tolerance: TOLERANCE, once: docs.length === 1 }
  const drawings: Drawing[] = []
  for (const { blocks } of docs) {
    // Junctions are left out, since their paving is not in the file and would cover the gaps between their roads.
    await engine.update(documentOf(blocks.filter(({ name }) => name !== 'junction')), options)
    drawings.push(new Drawing(engine.meshes.values()))
  }
  return drawings
}
