// A way's lanes and lines, from its tags.
import type { CrossSection, LaneSpec, Mark } from '../../actions/records/cross-section'
import type { Speed } from '../../actions/records/speeds'
import { clamp } from '../../clamp'
import type { TrafficRule } from '../../model/lane-direction'
import type { Direction } from '../streets/graph'
import type { Side } from '../streets/section'
import { highwayOf, isLink, kindOf } from './classes'
import type { Tags } from './data'
import { metres, speedLimit, wholeNumber } from './values'

/** Where the streets are. */
export interface Region {
  rule: TrafficRule
  country?: string
}

/** Where the line between the two directions is yellow. */
const YELLOW_CENTRE = new Set('US CA MX BR CO EC PE UY PA CR GT DO PR TW KR CN TH KH NO'.split(' '))
/** Where a divided road has a yellow line along its median. */
const YELLOW_MEDIAN = new Set('US CA MX PR TW KR TH NO'.split(' '))
/** Where the line along the kerb or the hard shoulder is yellow. */
const YELLOW_EDGE = new Set('IE ZA NA BW IL'.split(' '))

const MOST_LANES = 12
/** Metres. */
const WIDTHS = {
  lane: [2, 5],
  sole: 3.5,
  shared: 2.25,
  turning: 3.25,
  roundabout: 4.5,
  cycle: 1.5,
  parallel: 2,
  angled: 4.5,
  pavement: 2,
} as const
const KERB_HEIGHT = 0.12
/** In km/h. A street with no higher limit is taken to lie in a town. */
const TOWN_LIMIT = 66

export const isRing = (tags: Tags): boolean => ['roundabout', 'circular'].includes(tags.get('junction')!)
export const inKmh = ({ max, unit }: Speed): number => (unit === 'mph' ? 1.609 * max : max)

/** A road whose direction changes with the hour is built in that of its way. */
function onlyDirection(tags: Tags): Direction | undefined {
  const oneway = tags.get('oneway')?.toLowerCase() ?? ''
  if (['-1', 'reverse'].includes(oneway)) return 'backward'
  if (['no', 'false', '0', 'alternating'].includes(oneway)) return undefined
  return ['yes', 'true', '1', 'reversible'].includes(oneway) || isRing(tags) || tags.get('highway') === 'motorway'
    ? 'forward'
    : undefined
}

/** Of a key that has a form for each direction. The plain one holds for a one-way street. */
export function directed(tags: Tags, key: string, direction: Direction): string | undefined {
  return tags.get(`${key}:${direction}`) ?? (onlyDirection(tags) === direction ? tags.get(key) : undefined)
}

export function isInTown(tags: Tags): boolean {
  const limit = speedLimit(tags.get('maxspeed'))
  if (highwayOf(tags) === 'motorway') return false
  if (limit) return inKmh(limit) < TOWN_LIMIT
  const hasPavement = (['left', 'right'] as const).some((side) => pavementOn(tags, side))
  return kindOf(tags).rank < 4 || tags.get('lit') === 'yes' || hasPavement
}

function laneCounts(tags: Tags): Record<Direction | 'both', number> {
  const count = (key: string): number | undefined => wholeNumber(tags.get(key), 1, MOST_LANES)
  const stated = (direction: Direction): number | undefined =>
    count(`lanes:${direction}`) ??
    wholeNumber(String(directed(tags, 'turn:lanes', direction)?.split('|').length), 1, MOST_LANES)
  const [total, only] = [count('lanes'), onlyDirection(tags)]
  if (only) return { forward: 0, backward: 0, both: 0, [only]: total ?? stated(only) ?? kindOf(tags).lanes }
  const both = Math.min(1, count('lanes:both_ways') ?? 0)
  const rest = (other: number | undefined): number | undefined =>
    total && other ? Math.max(1, total - both - other) : undefined
  const forward = stated('forward') ?? rest(stated('backward')) ?? Math.max(1, Math.ceil(((total ?? 2) - both) / 2))
  return { forward, backward: stated('backward') ?? rest(forward) ?? 1, both }
}

/** Of a key that has a form for each side. */
const sided = (tags: Tags, key: string, side: Side, suffix: string = ''): string | undefined =>
  tags.get(`${key}:${side}${suffix}`) ?? tags.get(`${key}:both${suffix}`)

/** Undefined where the tags do not say. One that is mapped as a way of its own is built here too. */
function pavementOn(tags: Tags, side: Side): boolean | undefined {
  const own = sided(tags, 'sidewalk', side)
  if (own) return own === 'yes' || own === 'separate'
  const both = tags.get('sidewalk')
  if (both === 'separate') return undefined
  return both ? [side, 'both', 'yes'].includes(both) : undefined
}

/** The cycle lane and the parking strip of one side, which lie between the kerbs. */
function strips(tags: Tags, side: Side, isKerbSide: boolean): LaneSpec[] {
  const plain = tags.get('cycleway')
  const cycleway = sided(tags, 'cycleway', side) ?? (isKerbSide === plain?.startsWith('opposite') ? undefined : plain)
  const cycle = /^(opposite_)?(lane|track)$/.test(cycleway ?? '')
  const older = sided(tags, 'parking:lane', side) ?? ''
  const parked =
    ['lane', 'street_side', 'half_on_kerb', 'on_kerb'].includes(sided(tags, 'parking', side)!) ||
    /^(parallel|diagonal|perpendicular|marked)$/.test(older)
  const angled = /diagonal|perpendicular/.test(sided(tags, 'parking', side, ':orientation') ?? older)
  const biking = cycle
    ? [{ type: 'biking', width: metres(sided(tags, 'cycleway', side, ':width'), 0.8, 4) ?? WIDTHS.cycle }]
    : []
  const parking = parked ? [{ type: 'parking', width: angled ? WIDTHS.angled : WIDTHS.parallel }] : []
  return cycleway?.endsWith('track') ? [...parking, ...biking] : [...biking, ...parking]
}

/** What lies beyond the strips of one side. */
function edge(tags: Tags, side: Side, isKerbSide: boolean): LaneSpec[] {
  const { rank } = kindOf(tags)
  if (isRing(tags) && !isKerbSide) return [{ type: 'median', width: 1, height: KERB_HEIGHT }]
  const isUsual =
    isInTown(tags) && rank > 2 && tags.get('foot') !== 'no' && (isKerbSide || (rank <= 4 && !isLink(tags)))
  if (pavementOn(tags, side) ?? (isUsual || (tags.get('sidewalk') === 'separate' && isKerbSide)))
    return [
      {
        type: 'sidewalk',
        width: metres(sided(tags, 'sidewalk', side, ':width'), 0.8, 8) ?? WIDTHS.pavement,
        height: KERB_HEIGHT,
      },
    ]
  const shoulder = sided(tags, 'shoulder', side) ?? tags.get('shoulder')
  const isHard = shoulder
    ? [side, 'both'].includes(shoulder) || (shoulder === 'yes' && isKerbSide)
    : tags.get('highway') === 'motorway' && isKerbSide
  return rank > 2 ? [{ type: 'shoulder', width: isHard ? 2.5 : 0.5 }] : []
}

export function crossSectionOf(tags: Tags, { rule, country = '' }: Region): CrossSection {
  const { laneWidth, painted, rank } = kindOf(tags)
  const counts = laneCounts(tags)
  const total = counts.forward + counts.backward + counts.both
  const directions: Record<Side, Direction> =
    rule === 'RHT' ? { left: 'backward', right: 'forward' } : { left: 'forward', right: 'backward' }
  const beside = {
    left: strips(tags, 'left', counts[directions.left] > 0),
    right: strips(tags, 'right', counts[directions.right] > 0),
  }

  const isShared = total === 2 && !onlyDirection(tags) && tags.get('lanes') === '1'
  const usual = isShared
    ? WIDTHS.shared
    : isRing(tags)
      ? WIDTHS.roundabout - Number(total > 1) / 2
      : total === 1
        ? Math.max(laneWidth, WIDTHS.sole)
        : laneWidth
  const between = metres(tags.get('width:carriageway') ?? tags.get('width'), 2, 60)
  const spare = between && between - [...beside.left, ...beside.right].reduce((sum, { width }) => sum + width, 0)
  const width = spare ? Number(clamp(spare / total, Math.min(usual, 2.5), WIDTHS.lane[1]).toFixed(2)) : usual

  const markings = tags.get('lane_markings')
  const hasLines = markings
    ? markings !== 'no'
    : !isShared && (painted || total > 2 || (tags.has('lanes') && rank > 1 && total > 1))
  const line = (type: string, yellowIn?: Set<string>): Mark | undefined =>
    hasLines ? { type, ...(yellowIn?.has(country) && { color: 'yellow' }) } : undefined
  const sideOf = (side: Side): LaneSpec[] => {
    const direction = directions[side]
    const count = counts[direction]
    const listed = directed(tags, 'width:lanes', direction)?.split('|')
    const widths = listed?.length !== count ? [] : rule === 'RHT' ? listed : listed.toReversed()
    const verge = [...beside[side], ...edge(tags, side, count > 0)]
    const speed = speedLimit(tags.get(`maxspeed:${direction}`))
    const lanes = Array.from({ length: count }, (_, i): LaneSpec => {
      // A kerb needs no line beside it.
      const last = verge[0]?.height || verge[0]?.type === 'parking' ? undefined : line('solid', YELLOW_EDGE)
      return {
        type: 'driving',
        width: metres(widths[i], ...WIDTHS.lane) ?? width,
        mark: i < count - 1 ? line('broken') : last,
        speed,
      }
    })
    // A lane for turning from both directions is paved, and no traffic runs along it.
    const turning = counts.both
      ? [{ type: 'restricted', width: WIDTHS.turning / 2, mark: line('broken', YELLOW_CENTRE) }]
      : []
    return [...turning, ...lanes, ...verge]
  }
  const mayOvertake = total === 2 && tags.get('overtaking') !== 'no'
  const centre = onlyDirection(tags)
    ? line('solid', YELLOW_MEDIAN)
    : line(mayOvertake ? 'broken' : total > 2 ? 'solid solid' : 'solid', YELLOW_CENTRE)
  const type = highwayOf(tags) === 'motorway' ? 'motorway' : rank <= 2 ? 'lowSpeed' : isInTown(tags) ? 'town' : 'rural'
  const speed = speedLimit(tags.get('maxspeed') ?? tags.get('maxspeed:type'))
  return { left: sideOf('left'), right: sideOf('right'), center: counts.both ? undefined : centre, type, speed }
}
