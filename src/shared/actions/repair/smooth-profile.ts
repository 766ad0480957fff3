import { z } from 'zod'
import { knotAt, NEAR_S, simplified, through } from '../../geometry/pieces'
import { Refusal } from '../../refusal'
import { defineAction, id } from '../action'
import { piecesOf, profilePoints, PROFILES, SNAP, writeProfile } from '../records/profiles'
import { reworkRoad, soundRoad } from '../tree'
import { runFor } from './level-step'

export const smoothProfile = defineAction({
  name: 'smooth-profile',
  help: 'Levels a step or kink between two records of a profile, with a smooth curve from before it to after it.',
  parameters: {
    road: id.describe('The id of the road.'),
    profile: z.enum(PROFILES).default('elevation').describe('Which profile has the step.'),
    s: z.number().describe('Where the record after the step starts.'),
  },
  run(edit, { road: roadId, profile, s: near }) {
    soundRoad(edit, roadId)
    reworkRoad(edit, roadId, (road) => {
      const pieces = piecesOf(road, profile)
      const point = profilePoints(road, profile)
        .slice(1, -1)
        .find(({ s }) => Math.abs(s - near) < SNAP)
      if (!point) throw new Refusal(`No ${profile} record starts at s=${near} inside road ${roadId}.`)
      const half = runFor(point.value - knotAt(pieces, point.s, true).value) / 2
      const [from, to] = [Math.max(0, point.s - half), Math.min(road.length, point.s + half)]
      const knots = [knotAt(pieces, from, from > NEAR_S), knotAt(pieces, to, to > road.length - NEAR_S)]
      writeProfile(road, profile, simplified(through(pieces, knots, road.length)), edit.revision)
    })
  },
})
