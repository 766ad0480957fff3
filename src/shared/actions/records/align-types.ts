import { isDrivable } from '../../model/lanes'

/** Pairs two lists of lane types in order, as many as can be, from the centre outward. */
export function alignTypes(ours: string[], theirs: string[]): [number, number][] {
  const kind = (type: string): string => (isDrivable(type) ? 'driving' : type === 'walking' ? 'sidewalk' : type)
  const best = Array.from({ length: ours.length + 1 }, () => Array.from({ length: theirs.length + 1 }, () => 0))
  const worth = (i: number, j: number): number =>
    kind(ours[i]!) !== kind(theirs[j]!) ? 0 : isDrivable(ours[i]!) ? 100 : 1
  for (let i = ours.length - 1; i >= 0; i--)
    for (let j = theirs.length - 1; j >= 0; j--)
      best[i]![j] = Math.max(best[i + 1]![j]!, best[i]![j + 1]!, best[i + 1]![j + 1]! + worth(i, j))
  const pairs: [number, number][] = []
  for (let [i, j] = [0, 0]; i < ours.length && j < theirs.length;) {
    if (worth(i, j) && best[i]![j] === best[i + 1]![j + 1]! + worth(i, j)) pairs.push([i++, j++])
    else if (best[i]![j] === best[i + 1]![j]) i++
    else j++
  }
  return pairs
}
