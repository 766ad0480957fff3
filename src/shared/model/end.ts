/** The s = 0 end of a road or lane section, or the far one. Also the values of `contactPoint`. */
export type End = 'start' | 'end'

export const ENDS: readonly End[] = ['start', 'end']

/** The element that states the link at each end. */
export const LINK_AT = { start: 'predecessor', end: 'successor' } as const

export interface RoadEnd {
  road: string
  end: End
}

export function opposite(end: End): End {
  return end === 'start' ? 'end' : 'start'
}

export function asEnd(value: string | undefined): End | undefined {
  return value === 'start' || value === 'end' ? value : undefined
}
