import { create, type StoreApi, type UseBoundStore } from 'zustand'
import { persist } from 'zustand/middleware'

const SETTINGS_VERSION = 1

/** A store that is remembered between runs. A setting added later takes its default, so that needs no new version. */
export function settings<T extends object>(name: string, defaults: T): UseBoundStore<StoreApi<T>> {
  return create<T>()(persist(() => defaults, { name: `lanewright.${name}`, version: SETTINGS_VERSION }))
}
