import { z } from 'zod'
import { defineAction } from '../action'
import { pointParameters, setProfile } from '../records/profiles'
import { keepingRoom } from '../records/room'

export const setLaneOffset = defineAction({
  name: 'set-lane-offset',
  help: 'Shifts all lanes to the left of the reference line at `s`, as set-elevation sets the height.',
  parameters: { ...pointParameters, offset: z.number().describe('Metres to the left.') },
  run: (edit, given) => keepingRoom(edit, given.road, () => setProfile(edit, 'laneOffset', given.offset, given)),
})
