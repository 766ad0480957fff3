import { settings } from '../../../host/settings'

export const useXmlSettings = settings('xml', { hints: true })
