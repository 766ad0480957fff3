// What the actions on single movements share.
import { Refusal } from '../../refusal'
import type { Edit } from '../edit'
import { arriving, leaving, type Arm, type LaneOfArm, type Turn } from '../layout/arm'
import { turnConnector } from '../layout/connector'
import { corners, isCornerOf, sameLanes } from '../layout/corners'
import type { Layout } from '../layout/layout'
import type { ArmLaneRef } from './parameters'
import { writeConnectors, type Placed } from './write-connectors'

export function findArms({ junction, arms }: Layout, { road, end }: Omit<ArmLaneRef, 'lane'>): Arm[] {
  const found = arms.filter((arm) => arm.road === road && (!end || arm.end === end))
  if (!found.length)
    throw new Refusal(`${end ? `The ${end} of road` : 'Road'} ${road} is no arm of junction ${junction.id}.`)
  return found
}

export function findTurn(layout: Layout, from: ArmLaneRef, to: ArmLaneRef): Turn {
  const find = (ref: ArmLaneRef, lanesOf: typeof arriving, does: string): LaneOfArm => {
    const [found, other] = findArms(layout, ref).flatMap((arm) =>
      lanesOf(arm).flatMap((lane) => (lane.id === ref.lane ? [{ arm, lane }] : [])),
    )
    if (!found)
      throw new Refusal(`No traffic ${does} junction ${layout.junction.id} on lane ${ref.lane} of road ${ref.road}.`)
    if (other) throw new Refusal(`Both ends of road ${ref.road} meet the junction. Say which "end" is meant.`)
    return found
  }
  return { from: find(from, arriving, 'arrives at'), to: find(to, leaving, 'leaves') }
}

/** The corners that gain or lose their own asphalt when the movements become these. Others' corners are left alone. */
export function repavedCorners({ arms, inner, turns: before }: Layout, turns: Turn[]): Placed[] {
  if (inner.every(({ paths }) => paths.length)) return []
  const old = corners(arms, before)
  return corners(arms, turns).flatMap((corner): Placed[] => {
    const road = inner.find(
      (each) =>
        isCornerOf(each, corner) &&
        old.some((was) => isCornerOf(each, was) && sameLanes(each, was)) &&
        !sameLanes(each, corner),
    )
    return road ? [[corner, road.road.id]] : []
  })
}

export function addTurns(edit: Edit, layout: Layout, added: Turn[]): void {
  const turns = [...layout.turns, ...added]
  const roads = added.map((turn): Placed => [turnConnector(turn, layout.arms, turns)])
  writeConnectors(edit, layout.junction.id, [...roads, ...repavedCorners(layout, turns)])
}
