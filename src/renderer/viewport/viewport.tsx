import { useEffect, useRef, useState, type JSX, type ReactNode } from 'react'
import { useEditor } from '../controls/hooks'
import type { Editor } from '../editor/editor'
import { pixelRatio } from '../ui/appearance'
import { followStores } from './follow-stores'
import { listenToKeys } from './input/keys'
import { listenToMouse } from './input/mouse'
import type { LayerKind } from './layer'
import { Stage } from './stage'
import type { Tool } from './tool'
import { ToolRunner } from './tool-runner'
import { viewOf } from './view'
import './viewport.css'

const NO_WEBGL =
  'The map cannot be drawn, because WebGL 2 is not available here. The outline, the inspector, the XML and the problems all still work.'
const LOST =
  'The graphics driver has dropped the picture. It comes back when the driver does. Your map and edits are safe.'

interface Props {
  layers: readonly LayerKind[]
  tools: readonly Tool[]
  /** Is handed each new stage. */
  onStage?(stage: Stage): void
  /** The cards that lie over the picture. Those in `children` need none. */
  cards: ReactNode
  children: ReactNode
}

export function Viewport({ layers, tools, onStage, cards, children }: Props): JSX.Element {
  const editor = useEditor()
  const element = useRef<HTMLDivElement>(null)
  const [trouble, setTrouble] = useState<string>()
  useEffect(() => {
    const mounted = new AbortController()
    const stage = mount(editor, { layers, tools }, element.current!, setTrouble, mounted.signal)
    if (stage) onStage?.(stage)
    return () => mounted.abort()
  }, [editor, layers, tools, onStage])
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
        {!trouble && cards}
        {children}
      </div>
    </section>
  )
}

function mount(
  editor: Editor,
  { layers, tools }: Pick<Props, 'layers' | 'tools'>,
  element: HTMLElement,
  setTrouble: (message: string | undefined) => void,
  signal: AbortSignal,
): Stage | undefined {
  const canvas = document.createElement('canvas')
  // Each later change of a side waits for the graphics driver to make new buffers.
  canvas.width = Math.floor(element.clientWidth * pixelRatio())
  canvas.height = Math.floor(element.clientHeight * pixelRatio())
  const context = canvas.getContext('webgl2', { antialias: true, alpha: false })
  setTrouble(context ? undefined : NO_WEBGL)
  if (!context) return undefined

  const view = viewOf(editor)
  view.addLayers(layers)
  signal.addEventListener('abort', () => view.layers.clear())
  const stage = new Stage(editor, new ToolRunner(editor, tools, signal), element, context, signal)
  followStores(stage)
  listenToMouse(stage)
  listenToKeys(stage)

  const restore = (): void => {
    setTrouble(undefined)
    stage.redraw()
  }
  canvas.addEventListener('webglcontextlost', () => setTrouble(LOST), { signal })
  canvas.addEventListener('webglcontextrestored', restore, { signal })
  const resizing = new ResizeObserver(() => stage.resize())
  // This box also changes when the window moves to a screen of another density.
  resizing.observe(element, { box: 'device-pixel-content-box' })
  signal.addEventListener('abort', () => resizing.disconnect())
  view.panes.layOut(element.clientWidth, element.clientHeight)
  stage.redraw()
  return stage
}
