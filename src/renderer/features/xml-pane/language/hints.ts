import { hintsIn } from '../../../../shared/language/hints'
import { listen } from '../../../editor/state'
import { monaco } from '../monaco'
import type { Pane } from '../pane'
import { xmlSettings } from './settings'

/** Monaco asks by whole lines and lays a line out again for its hints, which a pasted map on one line cannot afford. */
const MOST_CHARACTERS = 100_000

/** A hair space, at which a line may wrap. Monaco makes a hint's own spaces unbreakable. */
export const BEFORE_HINT = '\u200a'

export function showHints(pane: Pane): void {
  const { code, editor } = pane

  const provider = monaco.languages.registerInlayHintsProvider('xml', {
    async provideInlayHints(model, range, token) {
      // Renewing the hints lays out every line in view.
      await editor.scheduler.turn('idle')
      if (token.isCancellationRequested) return undefined
      const found =
        model.getValueLengthInRange(range) > MOST_CHARACTERS ? [] : hintsIn(pane.doc, pane.fromMonaco(range))
      const hints = found.map(({ at, text }) => ({
        position: pane.toPosition(at),
        label: BEFORE_HINT + text,
        paddingLeft: true,
      }))
      return { hints, dispose() {} }
    },
  })
  const apply = (): void => code.updateOptions({ inlayHints: { enabled: xmlSettings.getState().hints ? 'on' : 'off' } })
  apply()
  listen(xmlSettings, apply, pane.signal)
  pane.own(provider)
}
