import type { Host } from '../../shared/host'
import { createBrowserHost } from './browser'
import { bridgedHost } from './electron'

export function createHost(): Host {
  const { electronHost } = globalThis as { electronHost?: Host }
  return electronHost ? bridgedHost(electronHost) : createBrowserHost()
}
