import { DEGREES_PER_RADIAN } from '../../ui/format'

/** From and to a slope as rise over run. */
export const SLOPE_UNITS = {
  '%': { of: (slope: number): number => 100 * slope, toSlope: (value: number): number => value / 100 },
  '°': {
    of: (slope: number): number => Math.atan(slope) * DEGREES_PER_RADIAN,
    toSlope: (value: number): number => Math.tan(value / DEGREES_PER_RADIAN),
  },
}
export type SlopeUnit = keyof typeof SLOPE_UNITS
