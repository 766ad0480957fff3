export type Severity = 'error' | 'warning' | 'info'

export const GRAVITY: Record<Severity, number> = { info: 0, warning: 1, error: 2 }

export type Point = [x: number, y: number, z: number]

/** An element, in a way that outlives edits elsewhere: its block's key, and a path such as "planView/geometry[2]". */
export interface Place {
  key: number
  path: string
  attribute?: string
  /** A position in the block's text, for where there is no tree to have a path in. */
  offset?: number
}

/**
 * The JSON of each action, by its name. Rules lie below actions and yet offer fixes made of them, so this is declared
 * empty here, and `actions/list.ts` fills it in from the actions' schemas.
 * @public
 */
export interface ActionCalls {}

export type ActionName = keyof ActionCalls

/** An action as JSON: any of them, or one of those named. */
export type ActionCall<Name extends ActionName = ActionName> = ActionCalls[Name]

export interface Fix {
  title: string
  /** True only where the file allows no other reading. */
  safe: boolean
  actions: ActionCall[]
}

/** What a rule can measure, each with its unit. `roll` is a step in superelevation. */
export const UNITS = {
  gap: 'm',
  step: 'm',
  width: 'm',
  length: 'm',
  distance: 'm',
  overlap: 'm',
  kink: 'rad',
  roll: 'rad',
} as const

/** The size of a fault. It is never negative, and more is worse. */
export interface Measure {
  quantity: keyof typeof UNITS
  value: number
}

/** Plain data, since findings cross from workers. */
export interface Finding {
  rule: string
  /** The names of ASAM's rules that this violates. */
  asam: string[]
  severity: Severity
  message: string
  place: Place
  /** Where the place's element began in its block's text when it was judged, if known. It spares parsing that text again. */
  start?: number
  /** The other side of a link, or the first use of an id. */
  related?: Place
  /** Where it is in the world. A second point is the far side of a gap. */
  points: Point[]
  /** Absent where the rule measures nothing. */
  measure?: Measure
  roads: string[]
  junction: string | null
  /** Best first. */
  fixes: Fix[]
  /** The names of the targets whose behaviour it foretells, and the case of its rule that they tell apart. */
  targets?: string[]
  variant?: string
  /** The many like findings that it stands for, where each has a fix of its own. */
  parts?: Finding[]
}

export const isError = ({ severity }: Finding): boolean => severity === 'error'

export const hasSafeFix = ({ fixes }: Pick<Finding, 'fixes'>): boolean => fixes.some(({ safe }) => safe)
