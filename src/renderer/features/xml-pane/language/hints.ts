import { hintsIn } from '../../../../shared/language/hints'
import { monaco, type Editor } from '../monaco'
import { fromMonaco, toPosition } from '../ranges'
import { shownDoc } from '../shown'
import { useXmlSettings } from './settings'

/** Monaco asks by whole lines and lays a line out again for its hints, which a pasted map on one line cannot afford. */
const MOST_CHARACTERS = 100_000

/** Renewing the hints lays out every line in view, so it waits for such a pause in typing or dragging. */
const PAUSE_MS = 250

/** A hair space, at which a line may wrap. Monaco makes a hint's own spaces unbreakable. */
export const BEFORE_HINT = '\u200a'

export function showHints(editor: Editor): () => void {
  let editedAt = 0
  const untilPause = (): number => editedAt + PAUSE_MS - performance.now()
  editor.onDidChangeModelContent(() => (editedAt = performance.now()))
  const provider = monaco.languages.registerInlayHintsProvider('xml', {
    async provideInlayHints(model, range, token) {
      while (untilPause() > 0) await new Promise((resolve) => setTimeout(resolve, untilPause()))
      if (token.isCancellationRequested) return undefined
      const found = model.getValueLengthInRange(range) > MOST_CHARACTERS ? [] : hintsIn(shownDoc(), fromMonaco(range))
      const hints = found.map(({ at, text }) => ({
        position: toPosition(at),
        label: BEFORE_HINT + text,
        paddingLeft: true,
      }))
      return { hints, dispose() {} }
    },
  })
  const apply = (): void =>
    editor.updateOptions({ inlayHints: { enabled: useXmlSettings.getState().hints ? 'on' : 'off' } })
  apply()
  const stop = useXmlSettings.subscribe(apply)
  return () => {
    stop()
    provider.dispose()
  }
}
