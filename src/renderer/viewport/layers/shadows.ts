import { Color, DoubleSide, ShaderMaterial } from 'three'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import type { Layer, LayerKind } from '../layer'
import { paletteOf } from '../palette'
import type { Part } from '../tiles/batch'
import { Tiles } from '../tiles/tiles'

/** Metres above the ground between which a road has a shadow. One from higher up would read as another road. */
const LOWEST = 0.3
const HIGHEST = 60

const vertexShader = /* glsl */ `
  uniform float level;
  varying float vHeight;
  void main() {
    vHeight = position.z - level;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position.xy, level, 1.0);
  }`

const fragmentShader = /* glsl */ `
  uniform vec3 lit;
  uniform vec3 shaded;
  varying float vHeight;
  void main() {
    float depth = smoothstep(${LOWEST}, 1.5, vHeight) * (1.0 - smoothstep(10.0, float(${HIGHEST}), vHeight));
    gl_FragColor = vec4(mix(lit, shaded, depth), 1.0);
    #include <colorspace_fragment>
  }`

function partOf({ surface: { positions, indices } }: BlockMesh): Part {
  return { positions, indices, attributes: {} }
}

/** Raised roads darken the ground straight beneath them, which is what makes a hill or a bridge look high. */
function create(): Layer {
  const uniforms = { level: { value: 0 }, lit: { value: new Color() }, shaded: { value: new Color() } }
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, side: DoubleSide, depthTest: false })
  const tiles = new Tiles({ material, fine: partOf })
  // Before the grid, which is drawn before all else.
  tiles.object.renderOrder = -2
  return {
    object: tiles.object,
    update: (changed) => tiles.update(changed),
    prepare(view) {
      const level = (uniforms.level.value = view.ground)
      uniforms.lit.value.set(paletteOf(view.dark).ground)
      uniforms.shaded.value.set(paletteOf(view.dark).shadow)
      tiles.prepare({
        ...view,
        sees: ({ min, max }) =>
          !view.top &&
          max[2] > level + LOWEST &&
          min[2] < level + HIGHEST &&
          view.sees({ min: [min[0], min[1], level], max }),
      })
    },
    dispose() {
      tiles.release()
      material.dispose()
    },
  }
}

export const shadows: LayerKind = { id: 'shadows', label: 'Shadows', create }
