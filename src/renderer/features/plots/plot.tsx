import { scaleLinear } from 'd3-scale'
import { useMemo, useState, type JSX, type MouseEvent } from 'react'
import { clamp } from '../../../shared/clamp'
import { useEditor } from '../../controls/hooks'
import { short } from '../../ui/format'
import { roundTo } from '../../ui/rounding'
import { Axes, MARGIN, pixelOf, type Scale } from './axes'
import { Grip } from './grip'
import { trace, type Point, type Quantity, type Series } from './quantities'
import { useSize, type Plotted } from './use-plotted'

export interface PlotProps {
  plotted: Plotted
  quantity: Quantity
  /** The stretch of s that is shown. */
  from: number
  to: number
  /** The index of the point whose numbers can be typed. */
  chosen: number | undefined
  onChoose(index: number): void
  onZoom(about: number, factor: number): void
}

/** Points that stand closer than this on average cannot be told apart, so none is shown until the user zooms in. */
const PIXELS_PER_GRIP = 9
/** A lower plot has no room for the numbers of s. */
const LEAST_LABELLED_PIXELS = 60
const LANE_COLOURS = 6

/** One quantity along s. A click selects the record in force, and a double click adds a point. */
export function Plot({ plotted, quantity, from, to, chosen, onChoose, onZoom }: PlotProps): JSX.Element {
  const editor = useEditor()
  const { road, s } = plotted
  const { title, unit, grips } = quantity
  const [ref, width, height] = useSize()
  const [held, setHeld] = useState<number[]>()
  const curves = useMemo(
    () => quantity.series(road).map((series) => ({ series, points: trace(series, from, to) })),
    [quantity, road, from, to],
  )
  const range = useMemo(() => rangeOf(curves, quantity.leastSpan), [curves, quantity])
  const x = scaleLinear([from, to], [MARGIN.left, width - MARGIN.right])
  const labelled = height >= LEAST_LABELLED_PIXELS
  const floor = height - (labelled ? MARGIN.bottom : MARGIN.top)
  const y = scaleLinear(held ?? range, [floor, MARGIN.top])
  const points = grips?.points(road) ?? []
  const inView = (point: Point): boolean => point.s >= from && point.s <= to
  const roomy = points.filter(inView).length * PIXELS_PER_GRIP < width

  const stationOf = (event: MouseEvent): number => clamp(x.invert(pixelOf(event)[0]), from, to)
  const selectNearest = (event: MouseEvent): void => {
    const at = stationOf(event)
    const miss = ({ value }: Series): number => Math.abs(y(value(at, at)) - pixelOf(event)[1] || Infinity)
    plotted.select(curves.toSorted((a, b) => miss(a.series) - miss(b.series))[0]?.series.record(at))
  }
  const addPoint = (event: MouseEvent): void => {
    const point = { s: roundTo(stationOf(event), 0.1), value: roundTo(y.invert(pixelOf(event)[1]), quantity.step) }
    if (grips) editor.edits.performOrSay(`Change ${title.toLowerCase()}`, [grips.set(road, point)])
  }
  const classOf = ({ lane }: Series): string =>
    lane === undefined
      ? 'series'
      : `series lane-${Math.abs(lane) % LANE_COLOURS} ${lane > 0 ? 'left' : ''} ${lane === plotted.lane ? 'chosen' : ''}`

  return (
    <figure className="plot" aria-label={title}>
      <figcaption className="clip">
        <strong>{title}</strong>
        {curves.map(({ series }) => {
          const value = series.value(s, s)
          return (
            Number.isFinite(value) && (
              <span key={series.lane ?? 0} className={classOf(series)}>
                {series.lane !== undefined && <i>{series.lane}:</i>}
                {short(Number(value.toFixed(6)), 3)}
              </span>
            )
          )
        })}
        <span className="muted">{unit}</span>
        {quantity.note && <span className="muted">{quantity.note(road, s)}</span>}
      </figcaption>
      <div ref={ref}>
        {width > 0 && (
          <svg
            {...{ width, height }}
            onPointerMove={(event) => plotted.moveTo(stationOf(event))}
            onClick={selectNearest}
            onDoubleClick={addPoint}
            onWheel={(event) => onZoom(stationOf(event), Math.exp(event.deltaY / 400))}
          >
            <Axes x={x} y={y} labelled={labelled} />
            {curves.map(({ series, points: line }) => (
              <path key={series.lane ?? 0} className={classOf(series)} d={pathOf(line, x, y)} />
            ))}
            {s >= from && s <= to && <line className="cursor" x1={x(s)} x2={x(s)} y1={0} y2={floor} />}
            {points.map(
              (point, i) =>
                roomy &&
                inView(point) && (
                  <Grip
                    key={i}
                    {...{ plotted, quantity, point, x, y }}
                    fixed={i === 0 || i === points.length - 1}
                    chosen={i === chosen}
                    onChoose={() => onChoose(i)}
                    onDrag={(dragging) => setHeld(dragging ? y.domain() : undefined)}
                  />
                ),
            )}
          </svg>
        )}
      </div>
    </figure>
  )
}

function rangeOf(curves: { points: Point[] }[], leastSpan: number): [number, number] {
  let [min, max] = [Infinity, -Infinity]
  for (const { value } of curves.flatMap(({ points }) => points))
    if (Number.isFinite(value)) [min, max] = [Math.min(min, value), Math.max(max, value)]
  const middle = (min + max) / 2 || 0
  const half = Math.max(leastSpan / 2, 0.6 * (max - min))
  return [middle - half, middle + half]
}

function pathOf(points: Point[], x: Scale, y: Scale): string {
  const drawn = (point: Point | undefined): boolean => Number.isFinite(point?.value)
  return points
    .map((point, i) =>
      drawn(point) ? `${drawn(points[i - 1]) ? 'L' : 'M'}${x(point.s).toFixed(1)} ${y(point.value).toFixed(1)}` : '',
    )
    .join('')
}
