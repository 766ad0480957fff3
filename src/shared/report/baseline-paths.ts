// Which of a baseline's files stands for which map. It may have been written on another system, or in another folder.
import type { BaselineFile } from './baseline-entry'

export interface MapPath {
  /** As it was given. */
  path: string
  absolute?: string
}

const ABSOLUTE = /^([a-z]:)?[\\/]/i

/** From the file's name upward. */
function stepsOf(path: string): string[] {
  return path
    .split(/[\\/]/)
    .filter((step) => !/^\.{0,2}$/.test(step))
    .reverse()
}

/** How many steps two paths end in alike. 0 where a relative path names another folder. */
function likeness(stated: string, { path, absolute = path }: MapPath): number {
  const plain = (text: string): string => text.replaceAll('\\', '/').replace(/^\.\//, '')
  if (plain(stated) === plain(path)) return Number.MAX_SAFE_INTEGER
  const [ours, theirs] = [stepsOf(absolute), stepsOf(stated)]
  const shared = theirs.findIndex((step, i) => step !== ours[i])
  if (shared < 0) return theirs.length
  return shared === ours.length || ABSOLUTE.test(stated) ? shared : 0
}

/**
 * For each map, its part of the baseline. A part serves one map, the one whose path is most like its own. The baseline
 * of a single map serves a single map of any name, since the next export often has another.
 */
export function baselinesFor(
  maps: readonly MapPath[],
  baseline: readonly BaselineFile[],
): (BaselineFile | undefined)[] {
  if (baseline.length === 1 && (maps.length === 1 || baseline[0]!.path === undefined))
    return maps.map(() => baseline[0])
  const candidates = maps
    .flatMap((map) =>
      baseline.flatMap((file) => {
        const score = likeness(file.path ?? '', map)
        return score ? { name: map.absolute ?? map.path, file, score } : []
      }),
    )
    .sort((a, b) => b.score - a.score)
  const chosen = new Map<string, BaselineFile>()
  const taken = new Set<BaselineFile>()
  for (const { name, file } of candidates) {
    if (chosen.has(name) || taken.has(file)) continue
    chosen.set(name, file)
    taken.add(file)
  }
  return maps.map(({ path, absolute = path }) => chosen.get(absolute))
}
