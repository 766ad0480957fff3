import { Image } from 'lucide-react'
import type { JSX } from 'react'
import { useStore } from 'zustand'
import type { Point } from '../../../shared/finding'
import { mix } from '../../../shared/geometry/vector'
import { useEditor } from '../../controls/hooks'
import type { Editor } from '../../editor/editor'
import { OptionAction, OptionNumber } from '../../tools/options'
import { lengthTo } from '../../tools/road/snap'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import type { Figure } from '../../viewport/figures'
import type { Display, Drag, Pointer, Tool, ToolSession } from '../../viewport/tool'
import { viewOf } from '../../viewport/view'
import { chooseUnderlay } from './commands'
import { changeImage, cornersOf, covers, setImage, traceOf } from './trace-image'

/** Metres. */
const WIDTH = { least: 0.1, most: 1_000_000 }

const onGround = (editor: Editor, pointer: Pointer): Point => pointer.onPlane(viewOf(editor).ground)

function outline(editor: Editor): Figure[] {
  const { image } = traceOf(editor).getState()
  const corners = image ? cornersOf(editor, image) : []
  return image ? [{ kind: 'line', points: [...corners, corners[0]!], ink: 'guide', width: 1, dashed: true }] : []
}

function dragImage(editor: Editor, grabbed: Pointer): Drag | undefined {
  const { image } = traceOf(editor).getState()
  const from = onGround(editor, grabbed)
  if (!image || !covers(image, from)) return undefined
  return {
    move(pointer) {
      const [x, y] = onGround(editor, pointer)
      changeImage(editor, { x: image.x + x - from[0], y: image.y + y - from[1] })
    },
    show: () => ({ figures: outline(editor), hints: [['Esc', 'cancel']] }),
    finish() {},
    cancel: () => changeImage(editor, { x: image.x, y: image.y }),
  }
}

/** About the first point, so that they come to lie so far apart. */
function scale(editor: Editor, [a, b]: Point[], distance: number): boolean {
  const image = traceOf(editor).getState().image!
  const factor = distance / lengthTo(a!, b!)
  const width = image.width * factor
  if (!(width >= WIDTH.least && width <= WIDTH.most)) {
    editor.notices.say('That distance would make the image narrower than 10 cm or wider than 1000 km.', 'refusal')
    return false
  }
  const [x, y] = mix(a!, [image.x, image.y, 0], factor)
  changeImage(editor, { x, y, width })
  viewOf(editor).frame(cornersOf(editor, traceOf(editor).getState().image!))
  return true
}

function start(editor: Editor): ToolSession {
  let points: Point[] = []
  let pointed: Point | undefined
  let distance = 0
  return {
    move: (pointer) => void (pointed = pointer && onGround(editor, pointer)),
    click(pointer) {
      if (!traceOf(editor).getState().image) return
      points = [...(points.length === 1 ? points : []), onGround(editor, pointer)]
      distance = lengthTo(points[0]!, points.at(-1)!)
    },
    drag(pointer) {
      const drag = dragImage(editor, pointer)
      if (drag) points = []
      return drag
    },
    key(key) {
      if (!traceOf(editor).getState().image || !points.length || !['Enter', 'Escape', 'Backspace'].includes(key))
        return false
      if (key === 'Backspace') points.pop()
      else if (key === 'Escape' || (points.length === 2 && scale(editor, points, distance))) points = []
      return true
    },
    show(): Display {
      if (!traceOf(editor).getState().image) return { hints: [] }
      const line = points.length === 1 && pointed ? [...points, pointed] : points
      const figures: Figure[] = [
        ...outline(editor),
        { kind: 'line', points: line, ink: 'related' },
        ...points.map((point): Figure => ({ kind: 'dot', point, ink: 'related', radius: 4 })),
      ]
      if (points.length < 2)
        return {
          figures,
          hints: [
            ['Click two points', 'to set the scale'],
            ['Drag', 'move the image'],
          ],
        }
      const point = mix(points[0]!, points[1]!)
      return {
        figures: [...figures, { kind: 'label', point, text: 'Type the true distance, then Enter', raise: -24 }],
        entry: { point, label: 'Distance', value: distance, unit: 'm', set: (value) => (distance = value) },
        hints: [
          ['0–9', 'type the distance'],
          ['Enter', 'scale'],
          ['Esc', 'cancel'],
        ],
      }
    },
  }
}

function Options(): JSX.Element {
  const editor = useEditor()
  const { image } = useStore(traceOf(editor))
  return (
    <>
      <OptionAction label="Choose Image…" run={() => chooseUnderlay(editor, 'image', true)} />
      {image ? (
        <>
          <label className="option">
            Opacity
            <input
              type="range"
              min={0.05}
              max={1}
              step={0.05}
              value={image.opacity}
              onChange={({ target }) => changeImage(editor, { opacity: target.valueAsNumber })}
            />
          </label>
          <OptionNumber
            label="Turn"
            title="Counter-clockwise, about the image's middle"
            unit="°"
            value={Number((image.hdg * DEGREES_PER_RADIAN).toFixed(3))}
            onValue={(degrees) => changeImage(editor, { hdg: degrees / DEGREES_PER_RADIAN })}
          />
          <span className="muted">{Number(image.width.toFixed(1))} m wide</span>
          <OptionAction label="Remove" run={() => setImage(editor, undefined)} />
        </>
      ) : (
        <span className="muted">A plan or an aerial photo to draw over. It is not saved.</span>
      )}
    </>
  )
}

export const trace: Tool = { id: 'trace', label: 'Trace an Image', key: 'T', icon: Image, Options, start }
