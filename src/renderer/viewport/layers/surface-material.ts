import { Color, DoubleSide, ShaderMaterial } from 'three'
import { MAX_SWATCHES, type ColourMode } from '../colours/mode'
import { LIGHT_GLSL } from '../light'

/** Each swatch lies this many pixels' worth of height behind the one before, so that surfaces in one plane do not fight. */
const RANK_PIXELS = 0.14
const TEXTURES = [undefined, 'grain', 'slabs']

const vertexShader = /* glsl */ `
  uniform vec3 colours[${MAX_SWATCHES}];
  uniform float textures[${MAX_SWATCHES}];
  uniform float rankDepth;
  attribute vec4 facing; // The normal, and the swatch. Paving counts its swatch on from the last, and ranks behind all.
  attribute vec2 st;
  flat varying vec4 vSwatch;
  varying float vLight;
  varying vec4 vPlace;
  ${LIGHT_GLSL}

  void main() {
    int swatch = int(facing.w) % ${MAX_SWATCHES};
    vSwatch = vec4(colours[swatch], textures[swatch]);
    vLight = lightOn(facing.xyz / 127.0);
    vPlace = vec4(position.xy, st);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    gl_Position.z += (min(facing.w, float(${MAX_SWATCHES})) + 1.0) * rankDepth * gl_Position.w;
  }`

const fragmentShader = /* glsl */ `
  flat varying vec4 vSwatch;
  varying float vLight;
  varying vec4 vPlace;

  // It repeats every 10 m, so that tiles agree where their roads overlap.
  float grain(vec2 place) {
    vec3 p = fract(mod(floor(place * 50.0), 500.0).xyx * 0.1031);
    p += dot(p, p.yzx + 33.33);
    return fract((p.x + p.y) * p.z) - 0.5;
  }

  void main() {
    vec4 pixel = fwidth(vPlace);
    float shade = gl_FrontFacing ? vLight : 0.45;
    float close = 1.0 - smoothstep(0.008, 0.035, max(pixel.x, pixel.y));
    if (vSwatch.w > 0.5 && close > 0.0) shade *= 1.0 + 0.13 * close * grain(vPlace.xy);
    if (vSwatch.w > 1.5) {
      vec2 joint = clamp((0.012 - abs(fract(vPlace.zw + 0.5) - 0.5)) / pixel.zw + 0.5, 0.0, 1.0) * (1.0 - smoothstep(0.03, 0.14, pixel.zw));
      shade *= 1.0 - 0.2 * max(joint.x, joint.y);
    }
    gl_FragColor = vec4(vSwatch.rgb * shade, 1.0);
    #include <colorspace_fragment>
  }`

export class SurfaceMaterial extends ShaderMaterial {
  constructor() {
    const uniforms = { colours: { value: [] }, textures: { value: [] }, rankDepth: { value: 0 } }
    super({ uniforms, vertexShader, fragmentShader, side: DoubleSide })
  }

  prepare({ swatches }: ColourMode, dark: boolean, depthPerPixel: number): void {
    const all = Array.from({ length: MAX_SWATCHES }, (_, i) => swatches[i] ?? swatches[0]!)
    this.uniforms.colours!.value = all.map(({ colour, light }) => new Color((!dark && light) || colour))
    this.uniforms.textures!.value = all.map(({ texture }) => TEXTURES.indexOf(texture))
    this.uniforms.rankDepth!.value = RANK_PIXELS * depthPerPixel
  }
}
