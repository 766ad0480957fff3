import { CircleGeometry, Color, Group, InstancedMesh, Matrix4, MeshBasicMaterial } from 'three'
import { minus } from '../../../shared/geometry/vector'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import { LAMP_COLOURS, lampsOf, LIT_LAMP_X, type LightColour } from '../../../shared/mesh/models/artwork'

const DARK = 0x2a2b2e

/** Covers the lamps of the lights that have been told a colour: one bright, the others dark. */
export class Lamps {
  readonly object = new Group()
  private readonly geometry = new CircleGeometry(1.04, 16).rotateY(Math.PI / 2)
  private readonly material = new MeshBasicMaterial()

  show(meshes: Iterable<BlockMesh>, colours: ReadonlyMap<string, LightColour>): void {
    this.clear()
    const lamps = [...(colours.size ? meshes : [])].flatMap(({ signs, origin }) =>
      signs.flatMap((sign) =>
        colours.has(sign.id) ? lampsOf(sign.artwork).map((lamp) => ({ lamp, sign, origin })) : [],
      ),
    )
    const zero = lamps[0]?.origin
    if (!zero) return
    const copies = new InstancedMesh(this.geometry, this.material, lamps.length)
    lamps.forEach(({ lamp, sign, origin }, i) => {
      const onFace = new Matrix4().makeScale(1, ...lamp.radii).setPosition(LIT_LAMP_X, 0, lamp.z)
      const shift = new Matrix4().makeTranslation(...minus(origin, zero))
      copies.setMatrixAt(i, shift.multiply(new Matrix4().fromArray(sign.matrix)).multiply(onFace))
      copies.setColorAt(i, new Color(colours.get(sign.id) === lamp.colour ? LAMP_COLOURS[lamp.colour] : DARK))
    })
    copies.position.set(...zero)
    this.object.add(copies)
  }

  dispose(): void {
    this.clear()
    this.geometry.dispose()
    this.material.dispose()
  }

  private clear(): void {
    for (const copies of this.object.children) (copies as InstancedMesh).dispose()
    this.object.clear()
  }
}
