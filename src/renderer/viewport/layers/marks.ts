import { DoubleSide, ShaderMaterial, type Ray } from 'three'
import type { BlockMesh } from '../../../shared/mesh/block-mesh'
import { scratch } from '../../../shared/mesh/pack'
import { LIGHT_GLSL } from '../light'
import type { Part } from '../tiles/batch'
import { Tiles } from '../tiles/tiles'
import type { Hit, Layer, LayerKind } from '../layer'
import { crossings } from '../pick'

const vertexShader = /* glsl */ `
  uniform float paneHeight;
  attribute vec4 pattern; // Along, across, painted, period.
  attribute vec3 spread;
  attribute vec4 paint; // The colour, and how much the surface faces up.
  varying vec2 vPlace;
  varying float vHalfWidth;
  flat varying vec2 vDash;
  flat varying vec3 vColour;
  ${LIGHT_GLSL}

  void main() {
    // A ribbon is widened by a pixel, so that the fragment shader can find its edges however thin it is.
    float depth = max(0.0, (projectionMatrix * modelViewMatrix * vec4(position, 1.0)).w);
    float margin = 2.4 * depth / (projectionMatrix[1][1] * paneHeight);
    vHalfWidth = max(length(spread), 1e-5);
    vPlace = vec2(pattern.x, pattern.y * (vHalfWidth + margin));
    vDash = pattern.zw;
    vColour = pow(paint.rgb / 255.0, vec3(2.2)) * lightOn(vec3(0.0, 0.0, paint.a / 255.0));
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position + spread * (margin / vHalfWidth), 1.0);
  }`

const fragmentShader = /* glsl */ `
  varying vec2 vPlace;
  varying float vHalfWidth;
  flat varying vec2 vDash;
  flat varying vec3 vColour;

  float paintedUpTo(float along) {
    return floor(along / vDash.y) * vDash.x + min(mod(along, vDash.y), vDash.x);
  }

  // The share of the pixel that is paint.
  void main() {
    vec2 pixel = max(vec2(length(vec2(dFdx(vPlace.x), dFdy(vPlace.x))), length(vec2(dFdx(vPlace.y), dFdy(vPlace.y)))), 1e-4);
    vec2 across = clamp(vPlace.y + vec2(-0.5, 0.5) * pixel.y, -vHalfWidth, vHalfWidth);
    float cover = (across.y - across.x) / pixel.y;
    if (vDash.y > 0.0) {
      float along = mod(vPlace.x, vDash.y);
      cover *= (paintedUpTo(along + 0.5 * pixel.x) - paintedUpTo(along - 0.5 * pixel.x)) / pixel.x;
    }
    // Blending is in sRGB, which would dim a thin bright line.
    gl_FragColor = vec4(vColour, 0.94 * pow(clamp(cover, 0.0, 1.0), 0.75));
    #include <colorspace_fragment>
  }`

function partOf({ marks: { positions, indices, normals, colours, pattern, spread } }: BlockMesh): Part {
  const paint = scratch.zeros(Uint8Array, (positions.length / 3) * 4)
  for (let from = 0, to = 0; from < positions.length; from += 3) {
    paint[to++] = colours[from]!
    paint[to++] = colours[from + 1]!
    paint[to++] = colours[from + 2]!
    paint[to++] = 255 * Math.max(0, normals[from + 2]!)
  }
  return { positions, indices, attributes: { pattern, spread, paint } }
}

/** The paint of objects, such as a crosswalk. A lane's own marks leave the click to the lane. */
function objectHits(ray: Ray, key: number, { marks, origin }: BlockMesh): Hit[] {
  const ofObject = (path: string): boolean => !path.startsWith('lanes')
  if (!marks.paths.some(ofObject)) return []
  return crossings(ray, marks, origin)
    .map(({ point, distance, face }) => ({
      place: { key, path: marks.paths[marks.part[face!.a]!]! },
      point: point.toArray(),
      distance,
    }))
    .filter(({ place }) => ofObject(place.path))
}

function create(): Layer {
  const uniforms = { paneHeight: { value: 1 } }
  const material = new ShaderMaterial({ uniforms, vertexShader, fragmentShader, transparent: true, depthWrite: false })
  Object.assign(material, { side: DoubleSide, forceSinglePass: true })
  const tiles = new Tiles({ material, fine: partOf })
  return {
    object: tiles.object,
    update: (changed) => tiles.update(changed),
    prepare(view) {
      uniforms.paneHeight.value = view.height
      tiles.prepare(view)
    },
    pick: (ray) => tiles.along(ray).flatMap(([key, mesh]) => objectHits(ray, key, mesh)),
    dispose() {
      tiles.release()
      material.dispose()
    },
  }
}

export const marks: LayerKind = { id: 'marks', label: 'Road Marks', create }
