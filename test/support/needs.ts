import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

/** Whether a test can run. Where LANEWRIGHT_REQUIRE_ALL is set, as in CI, a missing thing fails instead of skipping. */
export function has(what: string, present: unknown): boolean {
  if (!present && process.env.LANEWRIGHT_REQUIRE_ALL) throw new Error(`${what} is missing`)
  return Boolean(present)
}

export function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

export const shared = (...parts: string[]) => resolve(import.meta.dirname, '../../../shared', ...parts)

export const hasShared = () => has('../shared', existsSync(shared('maps')))

/** The public maps, as paths below ../shared/maps. */
export function publicMaps(): string[] {
  if (!hasShared()) return []
  return (readdirSync(shared('maps'), { recursive: true }) as string[]).filter((name) => name.endsWith('.xodr')).sort()
}
