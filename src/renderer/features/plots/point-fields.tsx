import type { JSX } from 'react'
import { SNAP } from '../../../shared/actions/records/profiles'
import type { ActionCall } from '../../../shared/finding'
import type { Road } from '../../../shared/model/road'
import { NumberField } from '../../controls/number-field'
import { short } from '../../ui/format'
import type { Point, Quantity } from './quantities'
import { SLOPE_UNITS, type SlopeUnit } from './slope-units'

interface Props {
  road: Road
  quantity: Quantity
  /** Among the quantity's points. */
  index: number
  slopeUnit: SlopeUnit
}

/** The numbers of a profile's point. */
export function PointFields({ road, quantity: { unit, step, grips }, index, slopeUnit }: Props): JSX.Element {
  const points = grips!.points(road)
  const [before, point, after] = [points[index - 1], points[index]!, points[index + 1]]
  const set = (changed: Partial<Point>): ActionCall[] => [
    grips!.set(road, { s: point.s, value: point.value, ...changed }, point.s),
  ]
  return (
    <>
      {before && after ? (
        <NumberField
          label="s"
          help="Where this point lies along the road"
          unit="m"
          step={1}
          value={point.s}
          onValue={(s) =>
            s > before.s + SNAP && s < after.s - SNAP
              ? set({ s })
              : `It must lie between its neighbours, at ${short(before.s)} and ${short(after.s)}.`
          }
        />
      ) : (
        <span className="muted">{before ? 'End' : 'Start'}</span>
      )}
      <NumberField label={grips!.label} {...{ unit, step }} value={point.value} onValue={(value) => set({ value })} />
      {point.slope !== undefined && (
        <NumberField
          label="Slope"
          help="Positive climbs along s"
          unit={slopeUnit}
          step={0.1}
          value={SLOPE_UNITS[slopeUnit].of(point.slope)}
          onValue={(slope) => set({ slope: SLOPE_UNITS[slopeUnit].toSlope(slope) })}
        />
      )}
    </>
  )
}
