// Road 1 leads east into road 2, directly or through connecting road 10 of junction 9.
import { connection, junction, lane, map, road, type RoadOptions } from '../support/tiny-map'

export const first = (options: RoadOptions = {}) =>
  road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })], ...options })
export const second = (options: RoadOptions = {}) =>
  road('2', { at: [100, 0], from: '1 end', lanes: [lane(-1, { from: -1 })], ...options })
export const PAIR = map(first(), second())

export const arriving = (options: RoadOptions = {}) => road('1', { to: 'junction 9', lanes: [lane(-1)], ...options })
export const leaving = (options: RoadOptions = {}) =>
  road('2', { at: [120, 0], from: 'junction 9', lanes: [lane(-1)], ...options })
export const through = (options: RoadOptions = {}, id = '10') =>
  road(id, {
    at: [100, 0],
    segments: [20],
    junction: '9',
    from: '1 end',
    to: '2 start',
    lanes: [lane(-1, { from: -1, to: -1 })],
    ...options,
  })
export const ENTRY = connection('0', '1', '10 start', [-1, -1])
export const crossing = (...connections: string[]) =>
  map(arriving(), leaving(), through(), junction('9', ...connections))
export const CROSSING = crossing(ENTRY)
