// A picture that lies under the roads, flat on the ground grid or over the terrain.
import {
  CustomBlending,
  DoubleSide,
  Mesh,
  OneFactor,
  PlaneGeometry,
  ShaderMaterial,
  Sphere,
  SRGBColorSpace,
  Texture,
} from 'three'
import type { Point } from '../../../shared/finding'

const vertexShader = /* glsl */ `
  uniform bool hasRelief;
  varying vec2 vUv;
  void main() {
    vUv = vec2(uv.x, 1.0 - uv.y);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    // A flat sheet lies behind everything, so the far plane need not cut it.
    if (!hasRelief) gl_Position.z = 0.0;
  }`

const fragmentShader = /* glsl */ `
  uniform sampler2D map;
  uniform float opacity;
  varying vec2 vUv;
  void main() {
    gl_FragColor = texture2D(map, vUv) * vec4(1.0, 1.0, 1.0, opacity);
    if (gl_FragColor.a == 0.0) discard;
    #include <colorspace_fragment>
  }`

/** What is drawn later lies on top. The ground grid is at -1, and the roads are at 0. */
export const ORDER = { terrain: -0.9, tiles: -0.8, image: -0.6, trace: -0.5 }

/** It is a square of one metre until it is shaped. */
export class Sheet extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly texture: Texture

  constructor(
    readonly bitmap: ImageBitmap,
    order: number,
  ) {
    const texture = Object.assign(new Texture(bitmap), {
      colorSpace: SRGBColorSpace,
      anisotropy: 8,
      flipY: false,
      needsUpdate: true,
    })
    const uniforms = { map: { value: texture }, opacity: { value: 1 }, hasRelief: { value: false } }
    super(
      new PlaneGeometry(1, 1),
      new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthTest: false, side: DoubleSide }),
    )
    this.texture = texture
    // Blended, yet among the opaque objects, so that it is drawn after the grid and before the roads.
    Object.assign(this.material, { blending: CustomBlending, blendSrcAlpha: OneFactor, blendDstAlpha: OneFactor })
    this.renderOrder = order
    this.frustumCulled = false
    // A hill hides the hills behind it, but never a road.
    this.onAfterRender = (renderer) => void (this.material.depthTest && renderer.clearDepth())
  }

  setOpacity(opacity: number): void {
    this.material.uniforms.opacity!.value = opacity
  }

  /** `pointAt` is asked for shares of the width and of the height, from the picture's upper left corner. */
  shape(steps: number, hasRelief: boolean, pointAt: (across: number, down: number) => Point | undefined): void {
    const origin = pointAt(0.5, 0.5) ?? [0, 0, 0]
    const geometry = new PlaneGeometry(1, 1, steps, steps)
    for (let i = 0; i < (steps + 1) ** 2; i++) {
      // A triangle with a corner that is no number is not drawn.
      const [x, y, z] = pointAt((i % (steps + 1)) / steps, Math.floor(i / (steps + 1)) / steps) ?? [NaN, NaN, NaN]
      geometry.attributes.position!.setXYZ(i, x - origin[0], y - origin[1], z - origin[2])
    }
    // three.js would measure it for sorting, and complain of those corners.
    geometry.boundingSphere = new Sphere()
    this.geometry.dispose()
    this.geometry = geometry
    this.position.set(...origin)
    this.material.depthTest = this.material.uniforms.hasRelief!.value = hasRelief
  }

  release(): void {
    this.removeFromParent()
    for (const part of [this.texture, this.geometry, this.material]) part.dispose()
  }
}
