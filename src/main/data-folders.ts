/** Where the desktop app and the loopback server keep what outlives them. */
import { join } from 'node:path'
import envPaths from 'env-paths'

const { data, cache } = envPaths('lanewright', { suffix: '' })

export const CACHE_FOLDER = cache

export const recoveryFolder = (): string => process.env.LANEWRIGHT_RECOVERY_DIR || join(data, 'recovery')

/** In a recovery folder that the user named, the dot keeps it from being taken for a copy. */
export const settingsFolder = (): string =>
  process.env.LANEWRIGHT_RECOVERY_DIR ? join(recoveryFolder(), 'lanewright.settings') : join(data, 'settings')

export function ifMissing<T>(value: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code !== 'ENOENT') throw error
    return value
  }
}
