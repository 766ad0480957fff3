// A road that carries on another's lanes gets their marks and kerbs whole, with all that a cross-section leaves out.
import { inForce } from '../../geometry/cubic'
import { NO_WIDTH, sideEdges, widthOf } from '../../geometry/lane-edges'
import type { End } from '../../model/end'
import type { Lane } from '../../model/lanes'
import { sAt, sectionAtEnd, type Road } from '../../model/road'
import { child, detached } from '../../xml/node'
import { mirrorRun } from '../records/mirror-records'
import { spansOf } from '../records/records'
import { drop, put, setChildren } from '../tree'

const COPIED = ['roadMark', 'height', 'material']

/** `road` is being reworked, and has the lanes that `model` has at `end`. `turned` says that their s run opposite ways. */
export function copyMarks(road: Road, model: Road, end: End, turned: boolean): void {
  const [own, theirs, s] = [road.sections[0]!, sectionAtEnd(model, end)!, sAt(model, end)]
  const copy = (from: Lane | undefined, to: Lane | undefined): void => {
    for (const name of from && to ? COPIED : []) {
      const record = inForce(spansOf(from!.node, name, 'sOffset', Infinity), s - from!.s)
      if (!record || record.s > s - from!.s) continue
      const node = put(detached(record.node), { sOffset: 0 })
      // These belong to one place on the other road.
      drop(node, (each) => ['explicit', 'sway', 'userData'].includes(each.name))
      // The centre line's two halves have changed sides already.
      const type = child(to!.node, name)?.attrs.type
      setChildren(to!.node, name, [put(node, type ? { type } : {})])
      if (turned && name === 'roadMark') mirrorRun(to!.node, name, 'sOffset', road.length)
    }
  }
  copy(theirs.center, own.center)
  for (const side of ['left', 'right'] as const) {
    const open = sideEdges(model, theirs[side], s).filter((edges) => widthOf(edges) > NO_WIDTH)
    open.forEach(({ lane }, i) => copy(lane, own[turned === (side === 'left') ? 'right' : 'left'][i]))
  }
}
