import { DirectionalLight, HemisphereLight, Vector3, type Light } from 'three'

/** Towards the sun, which stands high in the south-west. */
const SUN = new Vector3(-0.45, -0.35, 0.82).normalize()
const SKY = 0.62
const BOUNCE = 0.3
/** With the sky, it lights a level surface to exactly its own colour. */
const DIRECT = (1 - SKY) / SUN.z

export function createLights(): Light[] {
  const sky = new HemisphereLight(0xffffff, 0xffffff, Math.PI * SKY)
  sky.groundColor.setScalar(BOUNCE / SKY)
  sky.position.set(0, 0, 1)
  const sun = new DirectionalLight(0xffffff, Math.PI * DIRECT)
  sun.position.copy(SUN)
  return [sky, sun]
}

/** The same light, for shaders of our own. */
export const LIGHT_GLSL = /* glsl */ `
  float lightOn(vec3 normal) {
    return mix(${BOUNCE}, ${SKY}, 0.5 + 0.5 * normal.z) + ${DIRECT} * max(0.0, dot(normal, vec3(${SUN.toArray().join()})));
  }`
