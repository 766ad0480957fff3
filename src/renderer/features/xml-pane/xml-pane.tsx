import { useEffect, useRef, type JSX } from 'react'
import { useZoom } from '../../ui/appearance'
import { copyAsInFile } from './copy-as-in-file'
import { Breadcrumbs, trackBreadcrumbs } from './language/breadcrumbs'
import { closeTags } from './language/closing'
import { offerCompletions } from './language/completion'
import { foldElements } from './language/folding'
import { BEFORE_HINT, showHints } from './language/hints'
import { offerHovers } from './language/hover'
import { showLit } from './language/lit'
import { extendMenu } from './language/menu'
import { followIds } from './language/navigation'
import { listReferences } from './language/references'
import { offerFixes } from './light-bulb'
import { countAsInFile } from './long-lines'
import { monaco, type Editor } from './monaco'
import { showSquiggles } from './squiggles'
import { catchStrayKeys } from './stray-keys'
import { syncSelection } from './sync-selection'
import { syncText } from './sync-text'
import { wrapLines } from './wrap'
import './xml-pane.css'

/** Each attaches itself to an editor, and returns how to detach. All that follow the text need its model. */
const FEATURES: ((editor: Editor) => () => void)[] = [
  wrapLines,
  syncText,
  countAsInFile,
  copyAsInFile,
  syncSelection,
  catchStrayKeys,
  showSquiggles,
  offerFixes,
  zoomText,
  offerCompletions,
  closeTags,
  offerHovers,
  followIds,
  listReferences,
  showHints,
  foldElements,
  trackBreadcrumbs,
  extendMenu,
  showLit,
]

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  ariaLabel: 'XML',
  automaticLayout: true,
  fontFamily: '"JetBrains Mono Variable", monospace',
  minimap: { enabled: false, showRegionSectionHeaders: false, showMarkSectionHeaders: false },
  stickyScroll: { enabled: false },
  scrollBeyondLastLine: false,
  lineNumbersMinChars: 4,
  padding: { top: 6 },
  fixedOverflowWidgets: true,
  // The theme's colours would not reach the right-click menu.
  useShadowDOM: false,
  // Never inside a number.
  wordWrapBreakAfterCharacters: ` \t>${BEFORE_HINT}`,
  wordWrapBreakBeforeCharacters: '',
  renderLineHighlight: 'none',
  occurrencesHighlight: 'off',
  wordBasedSuggestions: 'off',
  // Each of these would read the whole text, on opening or after every edit.
  unicodeHighlight: { ambiguousCharacters: false, nonBasicASCII: false, invisibleCharacters: false },
  matchBrackets: 'never',
  // Only this spelling reaches the model.
  ['bracketPairColorization.enabled' as string]: false,
  // Completions and end tags bring their own ">".
  autoClosingBrackets: 'never',
  links: false,
  colorDecorators: false,
  dropIntoEditor: { enabled: false },
  // These would change bytes that nobody typed.
  autoSurround: 'never',
  unusualLineTerminators: 'off',
  trimAutoWhitespace: false,
}

const options = (): typeof OPTIONS => ({ ...OPTIONS, ...sizes() })

/** Each opened map needs a pane of its own. */
export default function XmlPane(): JSX.Element {
  const container = useRef<HTMLDivElement>(null)
  useEffect(() => {
    const editor = monaco.editor.create(container.current!, options())
    const stops = FEATURES.map((attach) => attach(editor))
    return () => {
      editor.dispose()
      for (const stop of stops.toReversed()) stop()
    }
  }, [])
  return (
    <section className="pane xml-pane" aria-label="XML pane">
      <div className="xml-head">
        <h2 className="pane-title">XML</h2>
        <Breadcrumbs />
      </div>
      <div ref={container} className="xml-editor" />
    </section>
  )
}

function zoomText(editor: Editor): () => void {
  return useZoom.subscribe(() => editor.updateOptions(sizes()))
}

function sizes(): monaco.editor.IEditorOptions {
  const { zoom } = useZoom.getState()
  return { fontSize: 12 * zoom, lineHeight: 18 * zoom, inlayHints: { fontSize: 11 * zoom } }
}
