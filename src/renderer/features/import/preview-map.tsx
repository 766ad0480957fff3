// The lines of a source from above, on which an area can be dragged out.
import { useEffect, useMemo, useRef, useState, type JSX, type PointerEvent, type WheelEvent } from 'react'
import { clamp } from '../../../shared/clamp'
import type { Bounds } from '../../../shared/geometry/bounds'
import { boxOf, longitudeNear, sizeOf, unitsOf } from '../../../shared/import/area'
import type { Preview } from '../../../shared/import/choices'
import type { Position } from '../../../shared/import/importer'

/** CSS pixels. */
const [WIDTH, HEIGHT, MARGIN] = [440, 380, 12]
/** CSS pixels. A shorter drag is a click, which takes the crop away. */
const LEAST_DRAG = 5
const SHARPNESS = 2

type Pixel = [x: number, y: number]

/** The source's coordinates at the middle of the picture, and the pixels that a unit of each has. */
interface Camera {
  middle: Position
  scale: [x: number, y: number]
}

interface Props {
  preview: Preview
  classes: string[]
  crop: Bounds | undefined
  onCrop(area: Bounds | undefined): void
}

export function PreviewMap({ preview, classes, crop, onCrop }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  const whole = useMemo(() => cameraOn(preview), [preview])
  const [camera, setCamera] = useState(whole)
  const [drag, setDrag] = useState<[from: Pixel, to: Pixel]>()
  useEffect(() => draw(canvas.current!, preview, classes, camera), [preview, classes, camera])

  const pixelAt = ({ clientX, clientY, currentTarget }: PointerEvent | WheelEvent): Pixel => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect()
    return [clamp((clientX - left) / width, 0, 1) * WIDTH, clamp((clientY - top) / height, 0, 1) * HEIGHT]
  }
  const begin = (event: PointerEvent): void => {
    if (event.button !== 0) return
    event.currentTarget.setPointerCapture(event.pointerId)
    setDrag([pixelAt(event), pixelAt(event)])
  }
  const finish = (event: PointerEvent): void => {
    if (!drag) return
    const [from, to] = [drag[0], pixelAt(event)]
    const isClick = from.some((value, i) => Math.abs(value - to[i]!) < LEAST_DRAG)
    onCrop(isClick ? undefined : boxOf([[from, to].map((pixel) => positionAt(camera, pixel))], false))
    setDrag(undefined)
  }
  const zoom = (event: WheelEvent): void => {
    const factor = Math.max(Math.exp(-event.deltaY / 400), whole.scale[0] / camera.scale[0])
    const [x, y] = positionAt(camera, pixelAt(event))
    const { middle, scale } = camera
    const zoomed: Camera = {
      middle: [x + (middle[0] - x) / factor, y + (middle[1] - y) / factor],
      scale: [scale[0] * factor, scale[1] * factor],
    }
    setCamera(zoomed.scale[0] < 1.001 * whole.scale[0] ? whole : zoomed)
  }

  const corners = drag ?? (crop && [pixelOf(camera, [crop.minX, crop.maxY]), pixelOf(camera, [crop.maxX, crop.minY])])
  const frame = corners && boxOf([corners], false)!
  return (
    <div
      className="import-map"
      style={{ width: WIDTH, height: HEIGHT }}
      role="img"
      aria-label="The data from above"
      onPointerDown={begin}
      onPointerMove={(event) => drag && setDrag([drag[0], pixelAt(event)])}
      onPointerUp={finish}
      onPointerCancel={() => setDrag(undefined)}
      onWheel={zoom}
    >
      <canvas ref={canvas} width={SHARPNESS * WIDTH} height={SHARPNESS * HEIGHT} />
      {frame && (
        <div
          className="import-crop"
          style={{ left: frame.minX, top: frame.minY, width: frame.maxX - frame.minX, height: frame.maxY - frame.minY }}
        />
      )}
    </div>
  )
}

function cameraOn({ lines, geographic }: Preview): Camera {
  const box = boxOf(
    lines.map(({ points }) => points),
    geographic,
  ) ?? { minX: 0, minY: 0, maxX: 0, maxY: 0 }
  const [[width, height], [x, y]] = [sizeOf(box, geographic), unitsOf(box, geographic)]
  const perMetre = Math.min((WIDTH - 2 * MARGIN) / (width || 1), (HEIGHT - 2 * MARGIN) / (height || 1))
  return { middle: [(box.minX + box.maxX) / 2, (box.minY + box.maxY) / 2], scale: [perMetre * x, perMetre * y] }
}

function pixelOf({ middle, scale }: Camera, [x, y]: Position): Pixel {
  return [WIDTH / 2 + (x - middle[0]) * scale[0], HEIGHT / 2 - (y - middle[1]) * scale[1]]
}

function positionAt({ middle, scale }: Camera, [x, y]: Pixel): Position {
  return [middle[0] + (x - WIDTH / 2) / scale[0], middle[1] - (y - HEIGHT / 2) / scale[1]]
}

/** What is not chosen is faint, and lies beneath. */
function draw(canvas: HTMLCanvasElement, { lines, geographic }: Preview, classes: string[], camera: Camera): void {
  const context = canvas.getContext('2d')!
  context.reset()
  context.scale(SHARPNESS, SHARPNESS)
  context.strokeStyle = getComputedStyle(canvas).color
  context.lineJoin = context.lineCap = 'round'
  for (const chosen of [false, true]) {
    context.globalAlpha = chosen ? 1 : 0.25
    context.lineWidth = chosen ? 1.5 : 1
    for (const line of lines) {
      if (classes.includes(line.class) !== chosen) continue
      context.beginPath()
      for (const [x, y] of line.points)
        context.lineTo(...pixelOf(camera, [geographic ? longitudeNear(x, camera.middle[0]) : x, y]))
      context.stroke()
    }
  }
}
