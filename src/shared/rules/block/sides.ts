// The lanes of a road as the rules about them go through them.
import type { Lane, LaneSection } from '../../model/lanes'
import type { Cubic } from '../../model/reader'
import type { LaneLayer, Road } from '../../model/road'

/** The lanes on one side of the section that defines them. */
export interface Side {
  layer: LaneLayer
  section: LaneSection
  lanes: Lane[]
  /** Beyond the section's own end, where later sections redefine only the other side. */
  end: number
}

export function layersOf(road: Road | undefined): LaneLayer[] {
  return !road ? [] : road.temporary ? [road, road.temporary] : [road]
}

/** `length` is where the road really ends: a wrong `length` is one fault, and should not stretch every cubic too. */
export function sidesOf(road: Road, length: number): Side[] {
  const sides: Side[] = []
  for (const layer of layersOf(road)) {
    for (const name of ['left', 'right'] as const) {
      let last: Side | undefined
      for (const section of layer.sections) {
        const [lanes, end] = [section[name], Math.min(section.end, length)]
        if (last?.lanes === lanes) last.end = end
        else if (lanes.length) sides.push((last = { layer, section, lanes, end }))
      }
    }
  }
  return sides
}

/** Calls `visit` for each record that is in force over some length before `end`. */
export function eachInForce(records: Cubic[], end: number, visit: (record: Cubic, to: number) => void): void {
  for (let i = 0; i < records.length; i++) {
    const to = Math.min(end, records[i + 1]?.s ?? end)
    if (to > records[i]!.s) visit(records[i]!, to)
  }
}
