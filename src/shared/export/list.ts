import type { Format } from './format'
import { obj } from './obj'

export const FORMATS: readonly Format[] = [obj]

export function formatOf(fileName: string): Format | undefined {
  return FORMATS.find(({ extension }) => fileName.toLowerCase().endsWith(`.${extension}`))
}
