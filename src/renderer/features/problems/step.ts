import type { Finding } from '../../../shared/finding'

/** A fix nearby may change what a finding says, or where in its block it lies, but seldom both. */
const labelsOf = ({ rule, place, message }: Finding): string[] =>
  [place.path, message].map((detail) => `${rule} ${place.key} ${detail}`)

/**
 * The finding of `listed` that comes after or before `last`, which was one of `earlier`. If that has been mended, the
 * walk goes on from where it stood.
 */
export function stepFrom(
  listed: readonly Finding[],
  earlier: readonly Finding[],
  last: Finding | undefined,
  step: 1 | -1,
): Finding | undefined {
  const exact = (finding: Finding): string => labelsOf(finding).join()
  const positions = new Map<string, number>()
  listed.forEach((finding, i) => positions.set(exact(finding), i))
  const at = last && positions.get(exact(last))
  if (at !== undefined) return listed.at((at + step) % listed.length)

  listed.forEach((finding, i) => labelsOf(finding).forEach((label) => positions.has(label) || positions.set(label, i)))
  const passed = earlier.slice(
    0,
    last
      ? Math.max(
          0,
          earlier.findIndex((each) => exact(each) === exact(last)),
        )
      : 0,
  )
  const positionOf = (finding: Finding): number | undefined =>
    [exact(finding), ...labelsOf(finding)].map((label) => positions.get(label)).find((each) => each !== undefined)
  const before = passed.findLast((finding) => positionOf(finding) !== undefined)
  const gap = before ? positionOf(before)! + 1 : 0
  return listed.at(step > 0 ? gap % listed.length : gap - 1)
}
