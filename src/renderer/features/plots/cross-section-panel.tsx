import { scaleLinear } from 'd3-scale'
import type { JSX } from 'react'
import { inForce, valueAt } from '../../../shared/geometry/cubic'
import { laneEdges, widthOf, type LaneEdges } from '../../../shared/geometry/lane-edges'
import { toLocal } from '../../../shared/geometry/pose'
import { Station } from '../../../shared/geometry/station'
import { laneColour } from '../../../shared/mesh/palette'
import { readHeights } from '../../../shared/model/lane-records'
import { drivesTowards, isDrivable } from '../../../shared/model/lanes'
import { short } from '../../ui/format'
import { Axes, MARGIN, type Scale } from './axes'
import { SLOPE_UNITS } from './slope-units'
import { StationSlider } from './station-slider'
import { usePlotted, useSize, type Plotted } from './use-plotted'
import './plots.css'

const SAMPLES_ACROSS = 12
/** Pixels that the labels need above and below the lanes. */
const ROOM = { above: 36, below: 28 }
const SLAB_PIXELS = 11
const LABEL_PIXELS = 34
const CHARACTER_PIXELS = 6

/** A lane's surface as seen along s: how far to the left of the reference line, and how high. */
type Outline = [left: number, z: number][]

export function CrossSectionPanel(): JSX.Element {
  const plotted = usePlotted()
  if (!plotted) return <p className="empty">Select a road to see its lanes from the front.</p>
  return (
    <>
      <div className="bar">
        <span className="muted clip">
          Road {plotted.road.id}, looking along s{bankingAt(plotted)}
        </span>
        <StationSlider plotted={plotted} />
      </div>
      <CrossSection plotted={plotted} />
    </>
  )
}

function CrossSection({ plotted }: { plotted: Plotted }): JSX.Element {
  const { road, s } = plotted
  const [ref, width, height] = useSize()
  const section = inForce(road.sections, s)
  const station = new Station(road, s)
  const lanes = (section ? laneEdges(road, section, s) : [])
    .map((edges) => ({ edges, outline: outlineOf(station, edges) }))
    .filter(({ outline }) => outline.flat().every(Number.isFinite))
  const all: Outline = [[0, station.z], ...lanes.flatMap(({ outline }) => outline)]
  const [lefts, heights] = [all.map(([left]) => left), all.map(([, z]) => z)]
  const [x, y] = trueScales(lefts, heights, width, height)
  return (
    <figure className="plot" aria-label="Cross-section">
      <div ref={ref}>
        {width > 0 && (
          <svg {...{ width, height }}>
            <Axes x={x} y={y} />
            <line className="cursor" x1={x(0)} x2={x(0)} y1={MARGIN.top} y2={height - MARGIN.bottom} />
            {lanes.map((lane) => (
              <LaneSlab key={lane.edges.lane.node.start} {...lane} {...{ plotted, x, y }} />
            ))}
          </svg>
        )}
      </div>
    </figure>
  )
}

/** A metre is as many pixels up as across, so that a slope is drawn at its true angle. */
function trueScales(lefts: number[], heights: number[], width: number, height: number): [Scale, Scale] {
  const [left, right, low, high] = [Math.max(...lefts), Math.min(...lefts), Math.min(...heights), Math.max(...heights)]
  const [across, up] = [width - MARGIN.left - MARGIN.right, height - MARGIN.top - MARGIN.bottom]
  // A steep bank is too narrow for labels, and gets their room.
  const free = high - low > (left - right) / 2 ? up - 2 * SLAB_PIXELS : Math.max(up / 3, up - ROOM.above - ROOM.below)
  const metresPerPixel = Math.max((left - right + 1) / across, (high - low) / free)
  const about = (middle: number, pixels: number): number[] =>
    [-0.5, 0.5].map((side) => middle + side * pixels * metresPerPixel)
  const level = (low + high + (ROOM.above - ROOM.below) * metresPerPixel) / 2
  return [
    scaleLinear(about((left + right) / 2, -across), [MARGIN.left, width - MARGIN.right]),
    scaleLinear(about(level, up), [height - MARGIN.bottom, MARGIN.top]),
  ]
}

function bankingAt({ road, s }: Plotted): string {
  const slope = Math.tan(valueAt(road.lateral.superelevation, s))
  const amounts = Object.entries(SLOPE_UNITS).map(([unit, { of }]) => short(Math.abs(of(slope)), 3) + unit)
  return Math.abs(slope) < 1e-6 ? '' : `, banked ${amounts.join(' = ')}`
}

function outlineOf(station: Station, { lane, inner, outer }: LaneEdges): Outline {
  const record = readHeights(lane).findLast(({ s }) => s <= station.s) ?? { inner: 0, outer: 0 }
  return Array.from({ length: SAMPLES_ACROSS + 1 }, (_, i) => {
    const share = i / SAMPLES_ACROSS
    const [x, y, z] = station.point(
      inner + (outer - inner) * share,
      record.inner + (record.outer - record.inner) * share,
    )
    return [toLocal(station.pose, { x, y, hdg: 0 }).y, z]
  })
}

interface SlabProps {
  plotted: Plotted
  edges: LaneEdges
  outline: Outline
  x: Scale
  y: Scale
}

function LaneSlab({ plotted, edges, outline, x, y }: SlabProps): JSX.Element {
  const { lane } = edges
  const top = outline.map(([left, z]) => [x(left), y(z)] as const)
  const [middle, level] = top[SAMPLES_ACROSS / 2]!
  const pixels = Math.abs(top[0]![0] - top.at(-1)![0])
  const towards = (['end', 'start'] as const).map((end) => drivesTowards(lane, plotted.road.rule, end))
  const arrows = isDrivable(lane.type) ? ` ${towards[0] ? '↑' : ''}${towards[1] ? '↓' : ''}` : ''
  const size = widthOf(edges).toFixed(2)
  const label = `Lane ${lane.id}: ${lane.type}, ${size} m`
  return (
    <g
      className={lane.id === plotted.lane ? 'slab chosen' : 'slab'}
      role="button"
      tabIndex={0}
      aria-label={label}
      onClick={() => plotted.select(lane.node)}
      onKeyDown={({ key }) => key === 'Enter' && plotted.select(lane.node)}
    >
      <title>{label}</title>
      <polygon
        points={[...top, ...top.map(([px, py]) => [px, py + SLAB_PIXELS]).reverse()].join(' ')}
        fill={`#${laneColour(lane.type).toString(16).padStart(6, '0')}`}
      />
      <g transform={`translate(${middle} ${level})`} textAnchor="middle">
        {pixels > LABEL_PIXELS / 3 && (
          <text y={-22} className="lane-id">
            {lane.id}
            {arrows}
          </text>
        )}
        {pixels > lane.type.length * CHARACTER_PIXELS && <text y={-8}>{lane.type}</text>}
        {pixels > LABEL_PIXELS && <text y={SLAB_PIXELS + 14}>{size} m</text>}
      </g>
    </g>
  )
}
