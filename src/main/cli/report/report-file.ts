import { constants } from 'node:fs'
import { access, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { reportFormatOf, type ReportFormat } from '../../../shared/report/format'
import { isSameFile } from '../../files'
import { UsageError } from '../terminal'

/** Where a file is or will be, through any links among its folders. */
async function placeOf(path: string): Promise<string> {
  const folder = dirname(resolve(path))
  return join(await realpath(folder).catch(() => folder), basename(path))
}

/**
 * The format that a report's name asks for. It refuses, before any work is done, a report that could not be written or
 * would replace one of `others`: the files that the command reads or writes.
 */
export async function vetReport(path: string, others: (string | undefined)[]): Promise<ReportFormat> {
  const refusal = (reason: string): UsageError => new UsageError(`--report ${path}: ${reason}`)
  const place = await placeOf(path)
  for (const other of others)
    if (other !== undefined && (place === (await placeOf(other)) || (await isSameFile(path, other))))
      throw refusal(`it would replace ${other}, so choose another name`)
  const format = reportFormatOf(path)
  if (!format) throw refusal('the name must end in .html or .json')
  const [folder, file] = await Promise.all([dirname(place), place].map((each) => stat(each).catch(() => undefined)))
  if (!folder?.isDirectory()) throw refusal('its folder does not exist')
  if (file?.isDirectory()) throw refusal('it is a folder, not a file')
  if (file && !(file.mode & 0o222)) throw refusal('the file is read-only')
  await access(dirname(place), constants.W_OK).catch(() => Promise.reject(refusal('its folder is read-only')))
  return format
}
