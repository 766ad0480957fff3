import { useAnalysis } from '../editor/analysis'
import { useEditor } from '../editor/editor'

/** What else a command's state can depend on changes only after one of these. */
const INPUT_EVENTS = ['pointerup', 'click', 'keydown', 'change']

const SOON_MS = 10

/** Calls back soon after anything may have changed, without each feature's store having to be listed here. */
export function onAnyStoreChange(listener: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined
  const soon = (): void => {
    clearTimeout(timer)
    timer = setTimeout(listener, SOON_MS)
  }
  useEditor.subscribe(soon)
  useAnalysis.subscribe(soon)
  for (const type of INPUT_EVENTS) addEventListener(type, soon, true)
}
