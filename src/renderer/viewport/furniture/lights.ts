import { create } from 'zustand'
import type { LightColour } from '../../../shared/mesh/models/artwork'

export type { LightColour }

/** The colour that a traffic light shows, by its signal's id. A light that is not listed shows all its lamps, unlit. */
export const useLights = create<{ colours: ReadonlyMap<string, LightColour> }>(() => ({ colours: new Map() }))

export function setLightColours(colours: ReadonlyMap<string, LightColour>): void {
  useLights.setState({ colours })
}
