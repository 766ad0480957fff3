import { useAnalysis } from './analysis'
import { useEditor } from './editor'

/** What else a command's state can depend on changes only after one of these. */
const INPUT_EVENTS = ['pointerup', 'click', 'keydown', 'change']

/** Calls back when anything may have changed, without each feature's store having to be listed here. */
export function onAnyStoreChange(listener: () => void): () => void {
  const soon = (): void => void setTimeout(listener)
  const stops = [useEditor.subscribe(listener), useAnalysis.subscribe(soon)]
  for (const type of INPUT_EVENTS) addEventListener(type, soon, true)
  return () => {
    for (const stop of stops) stop()
    for (const type of INPUT_EVENTS) removeEventListener(type, soon, true)
  }
}
