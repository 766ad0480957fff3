import { hintsIn } from '../../../shared/language/hints'
import { monaco, type Editor } from '../monaco'
import { fromMonaco } from '../ranges'
import { useXmlSettings } from './settings'
import { currentDoc } from './support'

/** Monaco asks by whole lines and lays a line out again for its hints, which a map on one line cannot afford. */
const MOST_CHARACTERS = 100_000

export function showHints(editor: Editor): () => void {
  const provider = monaco.languages.registerInlayHintsProvider('xml', {
    provideInlayHints(model, range) {
      const found = model.getValueLengthInRange(range) > MOST_CHARACTERS ? [] : hintsIn(currentDoc(), fromMonaco(range))
      const hints = found.map(({ at, text }) => ({
        position: { lineNumber: at.line, column: at.column },
        label: text,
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
