// The kinds of street that are imported, and what each is like where its tags do not say.
import type { FeatureClass } from '../importer'
import type { Tags } from './data'

export interface StreetKind {
  /** Higher is more important. */
  rank: number
  /** Metres. */
  laneWidth: number
  /** In km/h, in a town and outside. It shapes tapers and slopes, and is no limit. */
  speeds: [town: number, rural: number]
  /** Of a one-way street. A two-way one has one lane each way. */
  lanes: number
  /** Whether it has lines without saying so. */
  painted: boolean
}

const kind = (rank: number, laneWidth: number, speeds: [number, number], lanes = 1, painted = true): StreetKind => ({
  rank,
  laneWidth,
  speeds,
  lanes,
  painted,
})

const KINDS = new Map([
  ['motorway', kind(9, 3.65, [100, 120], 2)],
  ['trunk', kind(8, 3.5, [60, 100], 2)],
  ['primary', kind(7, 3.25, [50, 90])],
  ['secondary', kind(6, 3.25, [50, 80])],
  ['tertiary', kind(5, 3, [50, 70])],
  ['unclassified', kind(4, 2.75, [40, 60], 1, false)],
  ['residential', kind(3, 2.75, [30, 30], 1, false)],
  ['living_street', kind(2, 2.5, [10, 10], 1, false)],
  ['service', kind(1, 2.5, [15, 15], 1, false)],
])

export const CLASSES: FeatureClass[] = [
  { name: 'motorway', label: 'Motorways', usual: true },
  { name: 'trunk', label: 'Trunk roads', usual: true },
  { name: 'primary', label: 'Primary roads', usual: true },
  { name: 'secondary', label: 'Secondary roads', usual: true },
  { name: 'tertiary', label: 'Tertiary roads', usual: true },
  { name: 'unclassified', label: 'Minor roads', usual: true },
  { name: 'residential', label: 'Residential streets', usual: true },
  { name: 'living_street', label: 'Living streets', usual: true },
  { name: 'service', label: 'Service and private roads', usual: false },
  { name: 'buildings', label: 'Buildings', usual: false },
]

/** From the most particular on. The first that a way has counts. */
const ACCESS = ['motorcar', 'motor_vehicle', 'vehicle', 'access']
const CLOSED = ['no', 'private', 'agricultural', 'forestry', 'emergency', 'psv', 'bus', 'military']

export const isLink = (tags: Tags): boolean => !!tags.get('highway')?.endsWith('_link')

/** A link is of the kind of road that it leads to. */
export function highwayOf(tags: Tags): string | undefined {
  const highway = tags.get('highway')?.replace(/_link$/, '')
  return highway === 'road' ? 'unclassified' : highway
}

export function kindOf(tags: Tags): StreetKind {
  const main = KINDS.get(highwayOf(tags)!)!
  return isLink(tags)
    ? kind(main.rank - 0.5, Math.max(3.5, main.laneWidth), [main.speeds[0] * 0.6, main.speeds[1] * 0.6])
    : main
}

/** Undefined for a way that is neither a street nor a building. */
export function classOf(tags: Tags): string | undefined {
  const highway = highwayOf(tags) ?? ''
  if (!KINDS.has(highway) || tags.get('area') === 'yes')
    return (tags.get('building') ?? 'no') === 'no' ? undefined : 'buildings'
  const access = ACCESS.map((key) => tags.get(key)).find(Boolean)
  return CLOSED.includes(access!) ? 'service' : highway
}
