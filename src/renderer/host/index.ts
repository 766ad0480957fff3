import type { Host } from '../../shared/host'
import { createBrowserHost } from './browser'
import { bridgedHost } from './electron'

const { electronHost } = globalThis as { electronHost?: Host }

export const host: Host = electronHost ? bridgedHost(electronHost) : createBrowserHost()
