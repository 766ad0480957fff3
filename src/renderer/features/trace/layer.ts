import { CustomBlending, Mesh, OneFactor, PlaneGeometry, ShaderMaterial, SRGBColorSpace, Texture } from 'three'
import type { Editor } from '../../editor/editor'
import type { Layer, LayerKind } from '../../viewport/layer'
import { heightOf, traceOf } from './image'

const vertexShader = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = vec2(uv.x, 1.0 - uv.y);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    // It lies behind everything, so the far plane need not cut it.
    gl_Position.z = 0.0;
  }`

const fragmentShader = /* glsl */ `
  uniform sampler2D map;
  uniform float opacity;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(map, vUv) * vec4(1.0, 1.0, 1.0, opacity);
    #include <colorspace_fragment>
  }`

function create(editor: Editor, redraw: () => void): Layer {
  const uniforms = { map: { value: new Texture() }, opacity: { value: 1 } }
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthTest: false, depthWrite: false })
  // Blended, yet among the opaque objects, so that it is drawn after the grid and before the roads.
  material.blending = CustomBlending
  material.blendSrcAlpha = material.blendDstAlpha = OneFactor
  const object = new Mesh(new PlaneGeometry(1, 1), material)
  object.renderOrder = -0.5
  object.frustumCulled = false
  const stop = traceOf(editor).subscribe(redraw)
  return {
    object,
    prepare({ ground }) {
      const { image } = traceOf(editor).getState()
      material.visible = !!image
      if (uniforms.map.value.image !== (image?.bitmap ?? null)) {
        uniforms.map.value.dispose()
        const settings = { colorSpace: SRGBColorSpace, anisotropy: 8, flipY: false, needsUpdate: !!image }
        uniforms.map.value = Object.assign(new Texture(image?.bitmap), settings)
      }
      if (!image) return
      uniforms.opacity.value = image.opacity
      object.position.set(image.x, image.y, ground)
      object.rotation.z = image.hdg
      object.scale.set(image.width, heightOf(image), 1)
    },
    dispose() {
      stop()
      uniforms.map.value.dispose()
      object.geometry.dispose()
      material.dispose()
    },
  }
}

export const traceImage: LayerKind = { id: 'trace', label: 'Tracing Image', create }
