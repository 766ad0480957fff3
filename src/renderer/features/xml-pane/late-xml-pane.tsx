// Monaco is most of the bundle and reads the whole text at once. The first roads need not wait for either.
import { lazy, Suspense, useEffect, useState, type JSX } from 'react'
import { isCity, useAnalysis } from '../../editor/analysis'
import { useEditor } from '../../editor/editor'
import { useDrawCounts } from '../../viewport/stage'

export const loadXmlPane = (): Promise<typeof import('./xml-pane')> => import('./xml-pane')
const XmlPane = lazy(loadXmlPane)

/** There may never be a picture. */
const LONGEST_WAIT_MS = 1000

export function LateXmlPane(): JSX.Element {
  const opened = useEditor((state) => state.opened)
  const city = useEditor((state) => isCity(state.doc))
  const reading = useAnalysis((state) => !state.settled)
  const [shown, setShown] = useState<number>()
  // A city's text would hold up its reading.
  const waits = city && reading
  useEffect(() => {
    if (waits) return undefined
    const show = (): void => setShown(opened)
    let timer = setTimeout(show, LONGEST_WAIT_MS)
    const stop = useDrawCounts.subscribe(() => {
      const { engine, settled } = useAnalysis.getState()
      if (!settled && !engine.meshes.size) return
      stop()
      clearTimeout(timer)
      timer = setTimeout(show)
    })
    return () => {
      clearTimeout(timer)
      stop()
    }
  }, [opened, waits])
  const blank = (
    <div className="pane">
      {waits && (
        <p className="empty">
          The XML follows when the map has been read.
          <button type="button" className="button" onClick={() => setShown(opened)}>
            Show It Now
          </button>
        </p>
      )}
    </div>
  )
  return <Suspense fallback={blank}>{shown === opened ? <XmlPane /> : blank}</Suspense>
}
