import { useEffect, useRef, useState, type JSX } from 'react'
import { useEditor } from '../../controls/hooks'
import { currentZoom, watchAppearance } from '../../ui/appearance'
import { copyAsInFile } from './copy-as-in-file'
import { openAtFirstRoad } from './first-road'
import { Breadcrumbs, trackBreadcrumbs, type Crumb } from './language/breadcrumbs'
import { closeTags } from './language/closing'
import { offerCompletions } from './language/completion'
import { foldElements } from './language/folding'
import { BEFORE_HINT, showHints } from './language/hints'
import { offerHovers } from './language/hover'
import { showLit } from './language/lit'
import { extendMenu } from './language/menu'
import { followIds } from './language/navigation'
import { dimNoise } from './language/noise'
import { listReferences } from './language/references'
import { offerFixes } from './light-bulb'
import { countAsInFile } from './long-lines'
import { applyTheme, monaco } from './monaco'
import { Pane } from './pane'
import { showSquiggles } from './squiggles'
import { catchStrayKeys } from './stray-keys'
import { syncSelection } from './sync-selection'
import { syncText } from './sync-text'
import { wrapLines } from './wrap'
import './xml-pane.css'

/** Each attaches itself to a pane, for as long as that lasts. All that follow the text come after `syncText`. */
const FEATURES: ((pane: Pane) => void)[] = [
  wrapLines,
  syncText,
  countAsInFile,
  copyAsInFile,
  openAtFirstRoad,
  syncSelection,
  catchStrayKeys,
  showSquiggles,
  offerFixes,

  offerCompletions,
  closeTags,
  offerHovers,
  followIds,
  listReferences,
  showHints,
  dimNoise,
  foldElements,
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
  // Not inside a number, unless it is longer than the line.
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

export default function XmlPane(): JSX.Element {
  const editor = useEditor()
  const container = useRef<HTMLDivElement>(null)
  const [crumbs, setCrumbs] = useState<Crumb[]>([])
  useEffect(() => {
    const mounted = new AbortController()
    applyTheme()
    const pane = new Pane(editor, monaco.editor.create(container.current!, { ...OPTIONS, ...sizes() }), mounted.signal)
    pane.own(pane.code, { dispose: watchAppearance(() => (applyTheme(), pane.code.updateOptions(sizes()))) })
    for (const attach of FEATURES) attach(pane)
    trackBreadcrumbs(pane, setCrumbs)
    return () => mounted.abort()
  }, [editor])
  return (
    <section className="pane xml-pane" aria-label="XML pane">
      <div className="xml-head">
        <h2 className="pane-title">XML</h2>
        <Breadcrumbs crumbs={crumbs} />
      </div>
      <div ref={container} className="xml-editor" />
    </section>
  )
}

function sizes(): monaco.editor.IEditorOptions {
  const zoom = currentZoom()
  return { fontSize: 12 * zoom, lineHeight: 18 * zoom, inlayHints: { fontSize: 11 * zoom } }
}
