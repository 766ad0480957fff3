import { define, any, may, must, one, optional, some, type Place } from './build'
import { extras, leafExtras } from './extras'
import { distance, idOf, label, oneOf, ownId, sDirection, text } from './values'

const trackExtras = extras('5-6 8+')

const track = (name: string, help: string): Place =>
  one(
    define(name, help, {
      attributes: [
        must('id', idOf('road'), 'The road that is this track.'),
        must('s', distance, 'Where on that road the switch lies.'),
        must('dir', sDirection, 'Which way along that road the switch leads: + along s, - against it.'),
      ],
      children: trackExtras,
    }),
  )

const partner = define('partner', 'The switch at the far end of the side track, which is set with this one.', {
  attributes: [must('id', text, "That switch's id."), label('other switch')],
  children: trackExtras,
})

const railSwitch = define('switch', 'A place where a side track leaves the main track.', {
  attributes: [
    ownId('switch'),
    must('name', text, 'A name for the switch, unique in the map.'),
    must('position', oneOf(['dynamic', 'straight', 'turn']), 'Whether it can be thrown, or which way it is fixed.'),
  ],
  children: [
    track('mainTrack', 'The track that runs on through the switch.'),
    track('sideTrack', 'The track that branches off.'),
    optional(partner),
    ...extras(),
  ],
})

export const railroad = define('railroad', 'The switches of a road that is a tram or railway track.', {
  in: '4+',
  children: [any(railSwitch), ...extras()],
})

const segment = define('segment', 'A stretch of track that the platform lies beside.', {
  attributes: [
    must('roadId', idOf('road'), 'The road that is this track.'),
    must('sStart', distance, 'Where on that road the platform begins.'),
    must('sEnd', distance, 'Where on that road the platform ends.'),
    must('side', oneOf(['left', 'right']), 'The side that the platform is on, looking along s.'),
  ],
  children: leafExtras(),
})

const platform = define('platform', 'A place to board, beside one or more tracks.', {
  attributes: [ownId('platform'), label('platform')],
  children: [some(segment), ...extras('5+')],
})

export const station = define('station', 'A tram or railway stop with its platforms.', {
  in: '4+',
  attributes: [
    ownId('station'),
    must('name', text, 'A name for the station, unique in the map.'),
    may('type', oneOf(['small', 'medium', 'large']), 'How big the station is.'),
  ],
  children: [some(platform), ...extras()],
})
