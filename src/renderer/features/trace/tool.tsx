import { Image } from 'lucide-react'
import type { JSX } from 'react'
import type { Point } from '../../../shared/finding'
import { mix } from '../../../shared/geometry/vector'
import { notify } from '../../ui/notices'
import { changeImage, chooseImage, cornersOf, covers, setImage, useTrace } from './image'
import { DEGREES_PER_RADIAN } from '../../ui/format'
import { groundHeight } from '../../viewport/extent'
import type { Figure } from '../../viewport/figures'
import { framePoints } from '../../viewport/framing'
import { OptionAction, OptionNumber } from '../../tools/options'
import { lengthTo } from '../../tools/road/snap'
import type { Display, Drag, Pointer, Tool, ToolSession } from '../../viewport/tool'

/** Metres. */
const WIDTH = { least: 0.1, most: 1_000_000 }

const onGround = (pointer: Pointer): Point => pointer.onPlane(groundHeight())

function outline(): Figure[] {
  const { image } = useTrace.getState()
  const corners = image ? cornersOf(image) : []
  return image ? [{ kind: 'line', points: [...corners, corners[0]!], ink: 'guide', width: 1, dashed: true }] : []
}

function dragImage(grabbed: Pointer): Drag | undefined {
  const { image } = useTrace.getState()
  const from = onGround(grabbed)
  if (!image || !covers(image, from)) return undefined
  return {
    move(pointer) {
      const [x, y] = onGround(pointer)
      changeImage({ x: image.x + x - from[0], y: image.y + y - from[1] })
    },
    show: () => ({ figures: outline(), hints: [['Esc', 'cancel']] }),
    finish() {},
    cancel: () => changeImage({ x: image.x, y: image.y }),
  }
}

/** About the first point, so that they come to lie so far apart. */
function scale([a, b]: Point[], distance: number): boolean {
  const image = useTrace.getState().image!
  const factor = distance / lengthTo(a!, b!)
  const width = image.width * factor
  if (!(width >= WIDTH.least && width <= WIDTH.most)) {
    notify('That distance would make the image narrower than 10 cm or wider than 1000 km.', 'refusal')
    return false
  }
  const [x, y] = mix(a!, [image.x, image.y, 0], factor)
  changeImage({ x, y, width })
  framePoints(cornersOf(useTrace.getState().image!))
  return true
}

function start(): ToolSession {
  let points: Point[] = []
  let pointed: Point | undefined
  let distance = 0
  return {
    move: (pointer) => void (pointed = pointer && onGround(pointer)),
    click(pointer) {
      if (!useTrace.getState().image) return
      points = [...(points.length === 1 ? points : []), onGround(pointer)]
      distance = lengthTo(points[0]!, points.at(-1)!)
    },
    drag(pointer) {
      const drag = dragImage(pointer)
      if (drag) points = []
      return drag
    },
    key(key) {
      if (!useTrace.getState().image || !points.length || !['Enter', 'Escape', 'Backspace'].includes(key)) return false
      if (key === 'Backspace') points.pop()
      else if (key === 'Escape' || (points.length === 2 && scale(points, distance))) points = []
      return true
    },
    show(): Display {
      if (!useTrace.getState().image) return { hints: [] }
      const line = points.length === 1 && pointed ? [...points, pointed] : points
      const figures: Figure[] = [
        ...outline(),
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
  const { image } = useTrace()
  return (
    <>
      <OptionAction label="Choose Image…" run={chooseImage} />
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
              onChange={({ target }) => changeImage({ opacity: target.valueAsNumber })}
            />
          </label>
          <OptionNumber
            label="Turn"
            title="Counter-clockwise, about the image's middle"
            unit="°"
            value={Number((image.hdg * DEGREES_PER_RADIAN).toFixed(3))}
            onValue={(degrees) => changeImage({ hdg: degrees / DEGREES_PER_RADIAN })}
          />
          <span className="muted">{Number(image.width.toFixed(1))} m wide</span>
          <OptionAction label="Remove" run={() => setImage(undefined)} />
        </>
      ) : (
        <span className="muted">A plan or an aerial photo to draw over. It is not saved.</span>
      )}
    </>
  )
}

export const trace: Tool = { id: 'trace', label: 'Trace an Image', key: 'T', icon: Image, Options, start }
