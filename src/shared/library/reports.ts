import { z } from 'zod'
import { inlinePool } from '../engine/pool'
import { Refusal } from '../refusal'
import type { HealedFile, HealTerms } from '../report/data'
import * as report from '../report/report'
import { checked } from './check'
import { UNNAMED, validOptions } from './options'
import type { CheckOptions, Healed, ReportFormat, RoadMap } from './types'

type Remembered = Omit<HealedFile, 'path'> & { terms: HealTerms }

/** By the healed map. A report needs more of a healing than the caller is given. */
const healings = new WeakMap<RoadMap, Remembered>()

export function rememberHealing(healed: RoadMap, remembered: Remembered): void {
  healings.set(healed, remembered)
}

function requireFormat(format: ReportFormat): void {
  if (format !== 'html' && format !== 'json') throw new Refusal('The format must be "html" or "json".')
}

/** The text that `lanewright check --report` writes. */
export async function checkReport(map: RoadMap, format: ReportFormat, options: CheckOptions = {}): Promise<string> {
  requireFormat(format)
  const { file, terms } = await checked(map, options)
  return report.checkReport(format, [file], inlinePool, { check: terms })
}

/** The text that `lanewright heal --report` writes. `path` is what it calls the map. */
export async function healReport(
  healed: Healed,
  format: ReportFormat,
  options: { path?: string } = {},
): Promise<string> {
  const remembered = healings.get(healed?.map)
  if (!remembered) throw new TypeError('Expected what heal gave.')
  requireFormat(format)
  const { path = UNNAMED } = validOptions(z.strictObject({ path: z.string().optional() }), options)
  const { doc, healing, terms } = remembered
  return report.healReport(format, { path, doc, healing }, inlinePool, terms)
}
