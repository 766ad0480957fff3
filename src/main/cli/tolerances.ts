// The flags by which `check` and `heal` judge a map more or less strictly.
import { InvalidArgumentError, Option, type Command } from 'commander'
import { DEGREE } from '../../shared/geometry/pose'
import { DEFAULT_TOLERANCES, MAX_ANGLE_TOLERANCE, type Tolerances } from '../../shared/rules/rule'

/** In ASCII decimal notation, since `Number` also takes a blank, "0x10" and "Infinity". */
function positive(text: string): number | undefined {
  const value = /^\+?[\d.]+(e[+-]?\d+)?$/i.test(text) ? Number(text) : NaN
  return value > 0 && value < Infinity ? value : undefined
}

function metres(text: string): number {
  const value = positive(text)
  if (!value) throw new InvalidArgumentError('It must be a number of metres above 0, such as 0.05.')
  return value
}

function radians(text: string): number {
  const digits = text.replace(/(deg|°)$/, '')
  const value = (positive(digits) ?? NaN) * (digits === text ? 1 : DEGREE)
  if (!(value <= MAX_ANGLE_TOLERANCE))
    throw new InvalidArgumentError('It must be above 0 and at most a right angle: radians, or degrees as in 2deg.')
  return value
}

const FLAGS: Record<keyof Tolerances, [flag: string, parse: typeof metres, help: string]> = {
  gap: ['--gap', metres, 'how far two ends may miss each other in plan'],
  kink: ['--kink', radians, 'how far their headings may differ'],
  step: ['--step', metres, 'how far they may miss each other in height'],
  length: ['--length', metres, 'how far a stated length or s may be from the true one'],
  touchDistance: ['--touch-distance', metres, 'ends this near are expected to be linked'],
  touchAngle: ['--touch-angle', radians, 'unless they differ more than this in heading'],
}
const NAMES = Object.keys(FLAGS) as (keyof Tolerances)[]

export function addTolerances(command: Command): Command {
  for (const name of NAMES) {
    const [flag, parse, help] = FLAGS[name]
    const value = DEFAULT_TOLERANCES[name]
    const shown = parse === radians ? `${value.toFixed(4)}, or ${Math.round(value / DEGREE)}deg` : String(value)
    const option = new Option(`${flag} <${parse === radians ? 'radians' : 'metres'}>`, help)
    command.addOption(option.argParser(parse).default(value, shown).helpGroup('Tolerances:'))
  }
  return command
}

/** Picks them out of a command's flags. */
export function tolerancesIn(flags: Tolerances): Tolerances {
  const { gap, kink, step, length, touchDistance, touchAngle } = flags
  return { gap, kink, step, length, touchDistance, touchAngle }
}
