import { settings } from '../../../host/settings'

export const xmlSettings = settings('xml', { hints: true })
