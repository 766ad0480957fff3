import type { Format } from './format'
import { glb } from './glb/glb'
import { obj } from './obj'

export const FORMATS: readonly Format[] = [glb, obj]

export function formatOf(fileName: string): Format | undefined {
  return FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`))
}
