// What the user has chosen to see.
import { settings } from '../host/settings'

export const viewSettings = settings('view', {
  top: false,
  split: false,
  colours: 'realistic',
  /** The ids of the overlays that are on. */
  overlays: [] as string[],
  wireframe: false,
  /** The ids of the layers that are off. */
  layersOff: [] as string[],
  markers: true,
  statistics: false,
})

export function showLayer(id: string): void {
  viewSettings.setState(({ layersOff }) => ({ layersOff: layersOff.filter((each) => each !== id) }))
}
