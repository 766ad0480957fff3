import type { ScaleLinear } from 'd3-scale'
import type { JSX } from 'react'
import { unzoomed } from '../../ui/appearance'
import { short } from '../../ui/format'

export type Scale = ScaleLinear<number, number>

export const MARGIN = { left: 46, right: 12, top: 6, bottom: 17 }

export function Axes({ x, y, labelled = true }: { x: Scale; y: Scale; labelled?: boolean }): JSX.Element {
  const [[left, right], [bottom, top]] = [x.range(), y.range()] as [[number, number], [number, number]]
  return (
    <g className="axes" aria-hidden>
      {y.ticks(Math.max(2, (bottom - top) / 36)).map((value) => (
        <g key={value} transform={`translate(0 ${y(value)})`}>
          <line x1={left} x2={right} className={value ? undefined : 'zero'} />
          <text x={left - 6} dy="0.32em" textAnchor="end">
            {short(value)}
          </text>
        </g>
      ))}
      {x.ticks(labelled ? (right - left) / 80 : 0).map((value) => (
        <text key={value} x={x(value)} y={bottom + 13} textAnchor="middle">
          {short(value)}
        </text>
      ))}
    </g>
  )
}

/** Where a pointer is in the picture that it is over, in pixels. */
export function pixelOf(event: { clientX: number; clientY: number; currentTarget: Element }): [number, number] {
  const { left, top } = event.currentTarget.closest('svg')!.getBoundingClientRect()
  return [unzoomed(event.clientX - left), unzoomed(event.clientY - top)]
}
