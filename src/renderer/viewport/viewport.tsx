import { useEffect, useRef, useState, type JSX } from 'react'
import { DrivePanel } from '../features/drive/drive-panel'
import { pixelRatio } from '../ui/appearance'
import { OptionsStrip } from '../app/options-strip'
import { useStage } from './current'
import { followStores } from './follow-stores'
import { listenToKeys } from './input/keys'
import { listenToMouse } from './input/mouse'
import { HiddenNote } from '../features/view/hidden-note'
import { Legend } from '../features/view/legend'
import { Statistics } from '../features/view/statistics'
import { Probe } from '../app/probe'
import { useView } from './settings'
import { Stage } from './stage'
import './viewport.css'

const NO_WEBGL =
  'The map cannot be drawn, because WebGL 2 is not available here. The outline, the inspector, the XML and the problems all still work.'
const LOST =
  'The graphics driver has dropped the picture. It comes back when the driver does. Your map and edits are safe.'

export function Viewport(): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const [trouble, setTrouble] = useState<string>()
  const statistics = useView((state) => state.statistics)
  useEffect(() => mount(element.current!, setTrouble), [])
  return (
    <section className="viewport" aria-label="Viewport">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- It takes the keys of the tools and the camera. */}
      <div ref={element} className="stage" role="application" aria-label="Map" tabIndex={0} />
      {trouble && (
        <p className="viewport-trouble" role="alert">
          {trouble}
        </p>
      )}
      <div className="viewport-cards">
        {!trouble && (
          <>
            <OptionsStrip />
            <Legend />
            <DrivePanel />
            <HiddenNote />
          </>
        )}
        {statistics && <Statistics />}
      </div>
    </section>
  )
}

function mount(element: HTMLElement, setTrouble: (message: string | undefined) => void): (() => void) | undefined {
  const canvas = document.createElement('canvas')
  // Each later change of a side waits for the graphics driver to make new buffers.
  canvas.width = Math.floor(element.clientWidth * pixelRatio())
  canvas.height = Math.floor(element.clientHeight * pixelRatio())
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false })
  if (!context) return void setTrouble(NO_WEBGL)

  const stage = new Stage(element, context)
  Object.assign(element, { probe: new Probe(stage) })
  useStage.setState({ stage })
  const stopFollowing = followStores(stage)
  const listening = new AbortController()
  const { signal } = listening
  listenToMouse(stage, signal)
  listenToKeys(stage, signal)
  const restore = (): void => {
    setTrouble(undefined)
    stage.redraw()
  }
  canvas.addEventListener('webglcontextlost', () => setTrouble(LOST), { signal })
  canvas.addEventListener('webglcontextrestored', restore, { signal })
  const resizing = new ResizeObserver(() => stage.resize())
  // This box also changes when the window moves to a screen of another density.
  resizing.observe(element, { box: 'device-pixel-content-box' })
  stage.layOut()

  return () => {
    resizing.disconnect()
    listening.abort()
    stopFollowing()
    useStage.setState({ stage: undefined })
    stage.dispose()
  }
}
