// What the user has chosen to see.
import { create } from 'zustand'
import { useEditor } from '../editor/editor'
import { settings } from '../host/settings'
import type { Figure } from './figures'

export const useView = settings('view', {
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

/** The keys of the roads and junctions that are hidden. */
export const useHidden = create<{ keys: ReadonlySet<number> }>(() => ({ keys: new Set() }))

/** Figures that panels show in the picture, by owner. */
export const usePanelFigures = create<Record<string, readonly Figure[]>>(() => ({}))

/** Replaces what `owner` showed before. Pass an empty list to take it away. */
export function showFigures(owner: string, figures: readonly Figure[]): void {
  usePanelFigures.setState({ [owner]: figures })
}

useEditor.subscribe(({ opened }, before) => {
  if (opened === before.opened) return
  useHidden.setState({ keys: new Set() })
  usePanelFigures.setState({}, true)
})
