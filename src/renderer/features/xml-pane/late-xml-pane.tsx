// Monaco is most of the bundle and reads the whole text at once. The first roads need not wait for either.
import { lazy, Suspense, useEffect, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { useEditor, useEditorState } from '../../controls/hooks'
import { isLarge } from '../../editor/analysis'
import { Button } from '../../ui/inputs'

export const loadXmlPane = (): Promise<typeof import('./xml-pane')> => import('./xml-pane')
const XmlPane = lazy(loadXmlPane)

/** Each opened map needs one of its own. */
export function LateXmlPane(): JSX.Element {
  const { analysis, scheduler } = useEditor()
  const large = useEditorState((state) => isLarge(state.doc))
  const due = useStore(analysis.state, ({ settled }) => !!settled)
  const [shown, setShown] = useState(false)
  // A large map's text would hold up its reading.
  const waits = large && !due
  useEffect(() => void (waits || scheduler.schedule('idle', () => setShown(true))), [waits, scheduler])
  const blank = (
    <div className="pane">
      {waits && (
        <p className="empty">
          The XML follows when the map has been read.
          <Button onClick={() => setShown(true)}>Show It Now</Button>
        </p>
      )}
    </div>
  )
  return <Suspense fallback={blank}>{shown ? <XmlPane /> : blank}</Suspense>
}
