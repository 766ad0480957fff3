import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect } from 'vitest'
import { describeJunction } from '../../src/shared/actions/layout/describe'
import { blocksNamed, textOf, type MapDocument } from '../../src/shared/document/document'
import { wrapAngle } from '../../src/shared/geometry/pose'
import { referencePose } from '../../src/shared/geometry/reference-line'
import { ENDS } from '../../src/shared/model/end'
import { roadById, roadOf } from '../../src/shared/model/lookup'
import { sAt } from '../../src/shared/model/road'
import { laneEndGap, roadLaneEnds } from '../../src/shared/network/lane-end'
import { checked } from '../support/findings'

export const roadsOf = (doc: MapDocument) => blocksNamed(doc, 'road').map((block) => roadOf(block)!)

/** Every linked lane that misses its partner by a millimetre, and every kink, measured apart from the builder. */
export function breaks(doc: MapDocument, junction?: string, within = 1e-3) {
  const found: string[] = []
  for (const road of roadsOf(doc).filter((each) => junction === undefined || each.junction === junction))
    for (const end of ENDS) {
      const link = road.links[end]
      if (link?.elementType !== 'road' || !link.contactPoint) continue
      const other = roadById(doc, link.elementId)!
      const [ours, theirs] = [roadLaneEnds(road, end), roadLaneEnds(other, link.contactPoint)]
      const turn = referencePose(road, sAt(road, end)).hdg - referencePose(other, sAt(other, link.contactPoint)).hdg
      const kink = Math.abs(wrapAngle(turn + (end === link.contactPoint ? Math.PI : 0)))
      if (!(kink < within)) found.push(`${road.id} ${end}: kink of ${kink}`)
      const { left, right } = road.sections.at(end === 'start' ? 0 : -1)!
      for (const lane of [...left, ...right])
        for (const { id } of lane.links[end]) {
          const partner = theirs.find((each) => each.lane === id)
          const gap = partner
            ? laneEndGap(
                ours.find((each) => each.lane === lane.id)!,
                partner,
              )
            : Infinity
          if (!(gap < within)) found.push(`${road.id} ${end} lane ${lane.id} (${lane.type}): gap of ${gap}`)
        }
    }
  return found
}

export async function complaints(doc: MapDocument) {
  const { findings } = await checked(textOf(doc))
  return findings.filter(({ severity }) => severity !== 'info').map(({ rule, message }) => `${rule}: ${message}`)
}

export async function expectSound(doc: MapDocument) {
  expect(breaks(doc)).toEqual([])
  expect(await complaints(doc)).toEqual([])
}

/** As "road:lane>road:lane". */
export function movements(doc: MapDocument, junction: string) {
  return describeJunction(doc, junction)!
    .movements.filter(({ road }) => road !== undefined)
    .map(({ from, to }) => `${from.road}:${from.lane}>${to.road}:${to.lane}`)
    .sort()
}

/** What a program says against a map: nothing if it takes it. */
export function objection(doc: MapDocument, program: string, ...args: string[]) {
  const cwd = mkdtempSync(join(tmpdir(), 'lanewright-'))
  writeFileSync(join(cwd, 'map.xodr'), textOf(doc))
  const { status, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' })
  rmSync(cwd, { recursive: true })
  return status === 0 ? '' : stderr || `exit ${status}`
}
