import { Color, Group, InstancedMesh, Matrix4, type BufferGeometry, type Material } from 'three'
import type { Point } from '../../../shared/finding'
import { minus } from '../../../shared/geometry/vector'
import type { BlockMesh, Instances, ModelName } from '../../../shared/mesh/block-mesh'
import { flatFurniture } from '../../../shared/mesh/flatten'
import { Batch, type Part } from '../tiles/batch'
import { linearColours } from './geometry'

/** Each sign has a face of its own, so signs are batched with the bodies instead of being instanced. */
function partOf({ bodies, signs }: BlockMesh): Part {
  const all = flatFurniture({ bodies, signs, instances: [] })
  return {
    positions: all.positions,
    indices: all.indices,
    attributes: { normal: all.normals, color: linearColours(all) },
  }
}

/** The furniture of one square of the map: one draw call for its bodies, and one for each model. */
export class Plot {
  readonly object = new Group()
  readonly meshes = new Map<number, BlockMesh>()
  private readonly bodies: Batch
  private readonly copies = new Map<ModelName, InstancedMesh>()
  private readonly stale = new Set<ModelName>()

  constructor(
    private readonly origin: Point,
    private readonly material: Material,
    private readonly geometryOf: (model: ModelName) => BufferGeometry,
  ) {
    this.bodies = new Batch(origin, material, this.meshes, partOf)
    this.object.add(this.bodies.object)
  }

  set(key: number, mesh: BlockMesh | undefined): void {
    for (const each of [this.meshes.get(key), mesh])
      for (const { model } of each?.instances ?? []) this.stale.add(model)
    if (mesh) this.meshes.set(key, mesh)
    else this.meshes.delete(key)
    this.bodies.touch(key)
  }

  refresh(): void {
    this.bodies.object.visible = this.bodies.refresh()
    for (const model of this.stale) this.fill(model)
    this.stale.clear()
  }

  dispose(): void {
    this.object.removeFromParent()
    this.bodies.release()
    for (const copies of this.copies.values()) copies.dispose()
  }

  private fill(model: ModelName): void {
    this.copies.get(model)?.removeFromParent().dispose()
    this.copies.delete(model)
    const groups = [...this.meshes.values()].flatMap(({ instances, origin }): [Instances, Point][] =>
      instances.filter((each) => each.model === model).map((each) => [each, minus(origin, this.origin)]),
    )
    const count = groups.reduce((sum, [{ matrices }]) => sum + matrices.length / 16, 0)
    if (!count) return
    const copies = new InstancedMesh(this.geometryOf(model), this.material, count)
    const [matrix, tint] = [new Matrix4(), new Color()]
    let index = 0
    for (const [{ matrices, colour }, shift] of groups)
      for (let i = 0; i < matrices.length; i += 16, index++) {
        matrix.fromArray(matrices, i)
        for (let axis = 0; axis < 3; axis++) matrix.elements[12 + axis]! += shift[axis]!
        copies.setMatrixAt(index, matrix)
        copies.setColorAt(index, tint.set(colour))
      }
    copies.position.set(...this.origin)
    this.copies.set(model, copies)
    this.object.add(copies)
  }
}
