// Blocks sorted into square tiles, and tiles into regions. A near tile is drawn in full, a far one coarsely, and a
// region whose tiles are all far in one call. Buffers are filled only when they are first seen.
import { Box3, Group, type Material, type Ray } from 'three'
import type { Point } from '../../../shared/finding'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import { boxOf, plainBox } from '../extent'
import type { LayerView } from '../layer'
import { Batch, type Part } from './batch'

/** The sides of a tile and of a region, in metres. */
const TILE = 400
const REGION = 4 * TILE
/** Far more than go round the earth, so that a column and a row make one number. */
const MOST_ROWS = 2 ** 20
/** Metres a pixel, beyond which a tile is far. */
const FAR = 1.2
/** A map with no more triangles and tiles than this is drawn in full from any distance. */
const SMALL_MAP = { triangles: 250_000, tiles: 24 }

export interface Style {
  material: Material
  fine(mesh: BlockMesh): Part
  /** Without this, nothing is drawn far away. */
  coarse?(mesh: BlockMesh): Part
}

interface Cell {
  meshes: Map<number, BlockMesh>
  /** Undefined until it is next needed. */
  box?: Box3
  fine?: Batch
  coarse?: Batch
  tiles: Map<number, Cell>
}

export class Tiles {
  readonly object = new Group()
  private readonly regions = new Map<number, Cell>()
  private readonly meshes = new Map<number, BlockMesh>()
  private triangles = 0

  constructor(private readonly style: Style) {}

  update(changed: ReadonlyMap<number, BlockMesh | undefined>): void {
    changed.forEach((mesh, key) => {
      const old = this.meshes.get(key)
      if (old) this.put(key, old, false)
      if (mesh) this.put(key, mesh, true)
    })
    // Only now, so that a road which has a tile to itself keeps its buffers through an edit.
    for (const { tiles } of this.regions.values()) dropEmpty(tiles)
    dropEmpty(this.regions)
  }

  /** Chooses the batches for a view. */
  prepare(view: LayerView): void {
    const tileCount = [...this.regions.values()].reduce((sum, { tiles }) => sum + tiles.size, 0)
    const small = !view.opening && this.triangles <= SMALL_MAP.triangles && tileCount <= SMALL_MAP.tiles
    this.object.clear()
    const visit = (cell: Cell): void => {
      const box = plainBox(boxAround(cell))
      if (!cell.meshes.size || !view.sees(box)) return
      const near = small || view.finestIn(box) < FAR
      if (near && cell.tiles.size) return cell.tiles.forEach(visit)
      if (near) cell.meshes.forEach((mesh, key) => mesh.rough && view.wantInFull(key, mesh))
      const batch = near ? cell.fine : cell.coarse
      if (batch?.refresh()) this.object.add(batch.object)
    }
    this.regions.forEach(visit)
  }

  /** The blocks whose boxes a ray meets. */
  along(ray: Ray): [key: number, mesh: BlockMesh][] {
    const met = (cells: Map<number, Cell>): Cell[] =>
      [...cells.values()].filter((cell) => ray.intersectsBox(boxAround(cell)))
    return met(this.regions)
      .flatMap(({ tiles }) => met(tiles))
      .flatMap(({ meshes }) => [...meshes].filter(([, mesh]) => ray.intersectsBox(boxOf(mesh))))
  }

  /** Frees every buffer. Those that are seen again are filled anew. */
  release(): void {
    for (const region of this.regions.values()) for (const cell of [region, ...region.tiles.values()]) release(cell)
  }

  private put(key: number, mesh: BlockMesh, present: boolean): void {
    const box = boxOf(mesh)
    if (box.isEmpty()) return
    if (present) this.meshes.set(key, mesh)
    else this.meshes.delete(key)
    this.triangles += ((present ? 1 : -1) * (mesh.surface.indices.length + mesh.marks.indices.length)) / 3
    let cells = this.regions
    for (let side = REGION; side >= TILE; side /= REGION / TILE) {
      // The grid is offset, so that a small map about the origin lies in few cells.
      const column = Math.floor((mesh.origin[0] + TILE / 2) / side)
      const row = Math.floor((mesh.origin[1] + TILE / 2) / side)
      const name = column * MOST_ROWS + row
      let cell = cells.get(name)
      if (!cell) cells.set(name, (cell = this.createCell([column * side, row * side, 0], side === TILE)))
      if (present) cell.meshes.set(key, mesh)
      else cell.meshes.delete(key)
      cell.box = present ? cell.box?.union(box) : undefined
      cell.fine?.touch(key)
      cell.coarse?.touch(key)
      cells = cell.tiles
    }
  }

  private createCell(origin: Point, isTile: boolean): Cell {
    const { material, fine, coarse } = this.style
    const meshes = new Map<number, BlockMesh>()
    return {
      meshes,
      tiles: new Map(),
      fine: isTile ? new Batch(origin, material, meshes, fine) : undefined,
      coarse: coarse && new Batch(origin, material, meshes, coarse),
    }
  }
}

function boxAround(cell: Cell): Box3 {
  if (cell.box) return cell.box
  const boxes = cell.tiles.size ? [...cell.tiles.values()].map(boxAround) : [...cell.meshes.values()].map(boxOf)
  return (cell.box = boxes.reduce((all, box) => all.union(box), new Box3()))
}

function dropEmpty(cells: Map<number, Cell>): void {
  cells.forEach((cell, name) => !cell.meshes.size && cells.delete(name) && release(cell))
}

function release({ fine, coarse }: Cell): void {
  fine?.release()
  coarse?.release()
}
