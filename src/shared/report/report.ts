// A report to send to a supplier: one self-contained page, or the same as data. Each function gives a whole file's text.
import type { Pool } from '../engine/pool'
import type { CheckOptions } from '../rules/rule'
import type { CheckedFile } from './checked-file'
import { checkData, healData, type HealedFile, type HealTerms } from './data'
import type { ReportFormat } from './format'
import { checkPage } from './page/check-page'
import { healPage } from './page/heal-page'

const jsonText = (data: object): string => `${JSON.stringify(data, null, 2)}\n`

/** `check` are the options that the files were checked with. The pictures are meshed on `pool`. */
export async function checkReport(
  format: ReportFormat,
  files: readonly CheckedFile[],
  pool: Pool,
  { check = {} }: { check?: CheckOptions } = {},
): Promise<string> {
  return format === 'json' ? jsonText(checkData(files, check)) : checkPage(files, pool, check)
}

/** `terms` are the options that the map was healed with. The pictures are meshed on `pool`. */
export async function healReport(
  format: ReportFormat,
  file: HealedFile,
  pool: Pool,
  terms: HealTerms = {},
): Promise<string> {
  return format === 'json' ? jsonText(healData(file, terms)) : healPage(file, pool, terms)
}
