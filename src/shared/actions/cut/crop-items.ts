// What stands on a road, where only a stretch of the road is kept.
import { NEAR_S } from '../../geometry/pieces'
import type { Road } from '../../model/road'
import { child, type XmlNode } from '../../xml/node'
import { isStructure, itemsOf } from '../carry/items'
import { confineCorners, middleOf } from '../carry/place'
import { endOf, RAMPS, repeatsOf } from '../carry/repeats'
import { cropRange } from '../records/records'
import { drop, numberOf, put, remap, walk } from '../tree'

/** Removes what stands wholly outside a stretch. */
export function dropItemsOutside({ node }: Road, from: number, to: number): void {
  const isOutside = (item: XmlNode): boolean => {
    const ranges = isStructure(item) ? [item] : repeatsOf(item)
    const s = middleOf(item)?.s ?? NaN
    return ranges.length ? ranges.every((each) => endOf(each) < from || numberOf(each, 's') > to) : s < from || s > to
  }
  for (const name of ['objects', 'signals']) drop(child(node, name), isOutside)
}

/** Keeps what stands between two stations, counted from the first. Call it before the reference line is cut. */
export function cropItems(road: Road, from: number, to: number): void {
  const inside = (s: number): boolean => (Number.isNaN(s) ? !from : (s >= from || !from) && s < to)
  const shift = (s: number): number => (from ? Math.max(0, s - from) : s)
  const stays = (node: XmlNode): boolean => {
    if (isStructure(node)) return cropRange(node, 's', from, to)
    if (child(node, 'repeat')) {
      drop(node, (each) => each.name === 'repeat' && !cropRepeat(each, from, to))
      const first = child(node, 'repeat')
      if (!first) return false
      if (!inside(numberOf(node, 's'))) {
        // Each copy's corners count from the object's own place, so they move with it.
        const by = numberOf(first, 's') + from - (numberOf(node, 's') || 0)
        moveCorners(node, (s) => s + by)
        put(node, { s: numberOf(first, 's') + from })
      }
    } else if (!inside(numberOf(child(node, 'mainTrack') ?? node, 's'))) return false
    confineCorners(node, road, from, to)
    remap(node, ['s'], shift)
    moveCorners(node, shift)
    return true
  }
  for (const name of ['objects', 'signals', 'railroad']) drop(child(road.node, name), (node) => !stays(node))
}

/** Ends each repeat that runs past its road there, before the road goes on and gives it more copies. */
export function endRepeats({ node, length }: Road): void {
  for (const repeat of itemsOf(node).flatMap(repeatsOf))
    if (endOf(repeat) > length + NEAR_S) cropRepeat(repeat, 0, length + 2 * NEAR_S)
}

function moveCorners(item: XmlNode, to: (s: number) => number): void {
  walk(item, (each) => {
    if (each.name === 'cornerRoad' || each.name === 'vertexRoad') remap(each, ['s'], to)
  })
}

function cropRepeat(node: XmlNode, from: number, to: number): boolean {
  const [s, length, step] = [numberOf(node, 's'), numberOf(node, 'length'), numberOf(node, 'distance')]
  if (Number.isNaN(s + length)) return !from
  if (s >= from && s + length <= to) return !!put(node, { s: s - from })
  // Copies keep their places, so a row starts again at its first copy after the cut.
  const first = s >= from ? s : step > 0 ? s + Math.ceil((from - s) / step) * step : from
  const last = Math.min(s + length, to - (step > 0 ? NEAR_S : 0))
  if (last - first < (step > 0 ? 0 : NEAR_S)) return false
  for (const name of RAMPS) {
    const [a, b] = [numberOf(node, `${name}Start`), numberOf(node, `${name}End`)]
    const at = (station: number): number => a + ((b - a) * (station - s)) / (length || 1)
    if (!Number.isNaN(a + b)) put(node, { [`${name}Start`]: at(first), [`${name}End`]: at(last) })
  }
  put(node, { s: first - from, length: last - first })
  return true
}
