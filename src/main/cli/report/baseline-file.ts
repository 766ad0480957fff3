import { resolve } from 'node:path'
import { orReason } from '../../../shared/refusal'
import type { BaselineEntry } from '../../../shared/report/baseline-entry'
import { baselinesFor } from '../../../shared/report/baseline-paths'
import { readBaseline } from '../../../shared/report/read-baseline'
import { readBytes } from '../../files'
import { say, UsageError } from '../terminal'

/** For each of the maps, the findings that the baseline accepts in it. */
export async function acceptedIn(baselinePath: string, paths: string[]): Promise<BaselineEntry[][]> {
  const bytes = await readBytes(baselinePath)
  const baseline = orReason(() => readBaseline(bytes))
  if (typeof baseline === 'string') throw new UsageError(`${baselinePath}: ${baseline}`)
  const maps = paths.map((path) => ({ path, absolute: resolve(path) }))
  const name = (path: string): string => path.split(/[\\/]/).at(-1)!
  return baselinesFor(maps, baseline).map((file, i) => {
    const path = paths[i]!
    if (!file) say(`${baselinePath} does not list ${path}, so nothing in that map is accepted.`)
    else if (file.path && name(file.path) !== name(path))
      say(`${baselinePath} was written for ${file.path}, and is used for ${path}.`)
    return file?.entries ?? []
  })
}
