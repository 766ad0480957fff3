import { BufferAttribute, BufferGeometry, Color } from 'three'
import type { Bodies } from '../../../shared/mesh/block-mesh'

const LINEAR = Float32Array.from({ length: 256 }, (_, value) => new Color(value).b)

export function linearColours({ colours }: Bodies): Float32Array {
  return Float32Array.from(colours, (value) => LINEAR[value]!)
}

export function geometryOf(bodies: Bodies): BufferGeometry {
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(bodies.positions, 3))
    .setAttribute('normal', new BufferAttribute(bodies.normals, 3))
    .setAttribute('color', new BufferAttribute(linearColours(bodies), 3))
    .setIndex(new BufferAttribute(bodies.indices, 1))
}
