import { Color, CustomBlending, Mesh, OneFactor, PlaneGeometry, ShaderMaterial, Vector2 } from 'three'
import type { Layer, LayerKind } from '../layer'
import { paletteOf } from '../palette'

/** How far the grid reaches, in pixels at the middle of the view. */
const REACH = 3200
/** The finest lines vanish as they come this close, in pixels. */
const FINEST_CELL = 7

const vertexShader = /* glsl */ `
  varying vec2 vPlace;
  void main() {
    vPlace = position.xy;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    // The grid lies behind everything, so the far plane need not cut it.
    gl_Position.z = 0.0;
  }`

const fragmentShader = /* glsl */ `
  uniform vec3 colour;
  uniform vec2 phase;
  uniform float cells;
  uniform float rise;
  varying vec2 vPlace;

  float lines(vec2 place, vec2 pixel) {
    vec2 cover = clamp(1.0 - abs(fract(place + 0.5) - 0.5) / pixel, 0.0, 1.0) * (1.0 - smoothstep(0.04, 0.2, pixel));
    return max(cover.x, cover.y);
  }

  void main() {
    vec2 place = vPlace * cells + phase;
    vec2 pixel = fwidth(place);
    float strength = max(lines(place, pixel) * 0.45 * (1.0 - rise), lines(place / 10.0, pixel / 10.0) * mix(0.9, 0.45, rise));
    strength = max(strength, lines(place / 100.0, pixel / 100.0) * 0.9);
    gl_FragColor = vec4(colour, strength * (1.0 - smoothstep(0.15, 1.0, length(vPlace))));
    #include <colorspace_fragment>
  }`

/** Lines at powers of ten metres, which fade into each other with the zoom. */
function create(): Layer {
  const uniforms = {
    colour: { value: new Color() },
    phase: { value: new Vector2() },
    cells: { value: 1 },
    rise: { value: 0 },
  }
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthTest: false, depthWrite: false })
  // Blended, yet among the opaque objects, which is where it can be drawn first.
  material.blending = CustomBlending
  material.blendSrcAlpha = material.blendDstAlpha = OneFactor
  const object = new Mesh(new PlaneGeometry(2, 2), material)
  object.renderOrder = -1
  object.frustumCulled = false
  return {
    object,
    prepare({ dark, target, ground, metresPerPixel }) {
      const [x, y] = target
      const pixel = metresPerPixel(target)
      const level = Math.log10(pixel * FINEST_CELL)
      const cell = 10 ** Math.ceil(level)
      object.position.set(x, y, ground)
      object.scale.setScalar(pixel * REACH)
      uniforms.colour.value.set(paletteOf(dark).grid)
      uniforms.phase.value.set((x / cell) % 100, (y / cell) % 100)
      uniforms.cells.value = (pixel * REACH) / cell
      uniforms.rise.value = 1 - (Math.ceil(level) - level)
    },
    dispose() {
      object.geometry.dispose()
      material.dispose()
    },
  }
}

export const ground: LayerKind = { id: 'grid', label: 'Ground Grid', create }
