import type { Host } from '../../shared/host'
import { createBrowserHost } from './browser'

const { electronHost } = globalThis as { electronHost?: Host }

export const host: Host = electronHost
  ? // A DataTransferItem cannot cross the context bridge.
    { ...electronHost, openDropped: (file) => electronHost.openDropped(file) }
  : createBrowserHost()
