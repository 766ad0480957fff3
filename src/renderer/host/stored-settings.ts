/** Settings in the browser's own storage. A static site keeps them there, and version 0.1.0 did in every host. */
import type { SettingsGroup, SettingsStore } from '../../shared/host'
import { groupIn, mergeChange, withChange } from '../../shared/host/settings'

const PREFIX = 'lanewright.'
const MOVED = 'lanewright-settings-moved'

function storedGroups(): [name: string, group: SettingsGroup][] {
  return Object.entries(localStorage).flatMap(([key, text]) => {
    const group = key.startsWith(PREFIX) && groupIn(text as string)
    return group ? [[key.slice(PREFIX.length), group]] : []
  })
}

export const storedSettings: SettingsStore = {
  readAll: async () => Object.fromEntries(storedGroups()),
  change: async (name, before, after) =>
    localStorage.setItem(PREFIX + name, withChange(localStorage.getItem(PREFIX + name), before, after)),
}

function groupsToMove(): [name: string, group: SettingsGroup][] {
  try {
    return localStorage.getItem(MOVED) ? [] : storedGroups()
  } catch {
    // The browser blocks its storage.
    return []
  }
}

/** A store on disk that first takes in, once, what this address has in the browser. Values on disk are the newer. */
export function adoptingStored(disk: SettingsStore): SettingsStore {
  return {
    change: (name, before, after) => disk.change(name, before, after),
    async readAll() {
      const groups = await disk.readAll()
      const old = groupsToMove()
      if (!old.length) return groups
      const joined = old.map(([name, group]) => [name, mergeChange(group, {}, groups[name] ?? {})] as const)
      try {
        for (const [name, group] of joined) await disk.change(name, groups[name] ?? {}, group)
        localStorage.setItem(MOVED, 'true')
      } catch {
        // They hold for this window all the same, and the next reading tries again.
      }
      return { ...groups, ...Object.fromEntries(joined) }
    },
  }
}
