import { settings } from '../../store/settings'

export const useXmlSettings = settings('xml', { hints: true })
