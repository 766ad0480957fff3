import { z } from 'zod'
import { inForce } from '../../geometry/cubic'
import { faded, fadeLength } from '../../geometry/fade'
import { knotAt, NEAR_S, type Piece } from '../../geometry/pieces'
import { laneById } from '../../model/lanes'
import { Refusal } from '../../refusal'
import { defineAction, id, laneId } from '../action'
import { piecesOf, PROFILES, SNAP, writeProfile } from '../records/profiles'
import { reworkRoad, soundRoad } from '../tree'
import { ramped, runFor } from './meet-in-height'
import { writeKeptWidth } from './shift-lanes'

export const smoothProfile = defineAction({
  name: 'smooth-profile',
  help: "Levels a step or kink between two records of a profile or of a lane's width. Each side comes half the way, where it has room.",
  parameters: {
    road: id.describe('The id of the road.'),
    profile: z
      .enum([...PROFILES, 'width'])
      .default('elevation')
      .describe('Which profile has the step.'),
    s: z.number().describe("Where the record after the step starts, from the road's start."),
    lane: laneId.optional().describe('For a width, the id of its lane.'),
  },
  run(edit, { road: roadId, profile, s: near, lane: wanted }) {
    soundRoad(edit, roadId)
    reworkRoad(edit, roadId, (road) => {
      const stepIn = (pieces: Piece[], from: number, to: number): number => {
        const [s] = pieces
          .map((piece) => piece.s)
          .filter((each) => each > from + NEAR_S && each < to - NEAR_S && Math.abs(each - near) < SNAP)
          .sort((a, b) => Math.abs(a - near) - Math.abs(b - near))
        if (s === undefined) throw new Refusal(`No ${profile} record starts at s=${near} inside road ${roadId}.`)
        return s
      }
      const section = inForce(road.sections, near)!
      if (profile === 'width') {
        const lane = wanted ? laneById(section, wanted) : undefined
        if (!lane) throw new Refusal(`Name a "lane" that road ${roadId} has at s=${near}.`)
        const s = stepIn(lane.widths, section.s, section.end)
        const pieces = smoothed(lane.widths, s, section, fadeLength, section.end)
        return writeKeptWidth(lane, lane.widths, pieces, section.end)
      }
      const pieces = piecesOf(road, profile)
      const s = stepIn(pieces, 0, road.length)
      // The offset goes with the widths of its section, whose steps may make up for part of its own.
      const room = profile === 'laneOffset' && s > section.s + NEAR_S ? section : { s: 0, end: road.length }
      const lengthFor = profile === 'laneOffset' ? fadeLength : runFor
      writeProfile(road, profile, smoothed(pieces, s, room, lengthFor, road.length), edit.revision)
    })
  },
})

/** Nothing changes outside `room`. The function is wanted up to `limit`. */
function smoothed(
  pieces: Piece[],
  s: number,
  room: { s: number; end: number },
  lengthFor: (step: number) => number,
  limit: number,
): Piece[] {
  const [arriving, leaving] = [knotAt(pieces, s, true), knotAt(pieces, s)]
  const [step, kink] = [leaving.value - arriving.value, leaving.slope - arriving.slope]
  const [before, after] = [s - room.s, room.end - s].map((each) => Math.min(each, lengthFor(step) / 2)) as [
    number,
    number,
  ]
  const share = before / (before + after)
  // Both halves meet with the slope that one ramp across the step has in its middle.
  const slope = (1.5 * step) / (before + after)
  const half = (each: Piece[], part: number, until: number): Piece[] =>
    ramped(
      faded(each, { s, value: part * step, slope }, until, limit),
      { s, value: 0, slope: part * kink },
      until,
      limit,
    )
  return half(half(pieces, share, s - before), share - 1, s + after)
}
