import { expect, test } from 'vitest'
import { pastedPoints } from '../../src/shared/language/pasted-points'

test.each([
  '12.5, -3.25',
  '(12.5 -3.25)',
  '12.5,-3.25',
  '12.5 m; −3.25 m',
  '1.25e1\t-325E-2',
  '12,5 -3,25',
  '12,5; −3,25',
  '12,5, -3,25',
  '12,5,-3,25',
  'y=-3.25 x=12.5',
  'X: 12,5 Y: –3,25',
  'x=12,5,y=-3,25',
  'x=1,25e1 y=-3.25E0',
  '{"id": 7, "pos_x": 12.5, "pos_y": "-3.25"}',
  'posX=12.5 posY=-3.25',
  'Ego 0 x 12.5 y -3.25 h 1.57',
  '[2024-05-01 12:03:44,123] [warn] vehicle 17 stuck at x=12.5, y=-3.25',
  '[0.050] max=3 vx=1.5 vy=0 x=12.5 y=-3.25 yaw=90',
  '2024-05-01 12:03:44.123 12.5 -3.25',
  '01.05.2024 12:03 road 4 lane -1 (12.5, -3.25)',
  "Warning: Vehicle 'veh0' left the net at position 12.50,-3.25, time=14.00.",
  'frame 1200, 12.5, -3.25',
  'lanes 1, 2 are blocked near (12.5, -3.25)',
  'velocity (4.0, 0.1) position (12.5, -3.25)',
  'Vector2D(12.5, -3.25)',
])('%s', (line) => expect(pastedPoints(line)[0]).toEqual({ x: 12.5, y: -3.25 }))

test.each([
  'Vector3D(12.5, -3.25, 6)',
  'Vector3D(x=12.500000, y=-3.250000, z=6.000000)',
  'Vector3D(12,5, −3,25, 6,0)',
  '12.5,-3.25,6',
  'Actor(id=86) velocity: Vector3D(x=4, y=0, z=0) Transform(Location(x=12.5, y=-3.25, z=6), Rotation(pitch=0, yaw=90))',
])('%s, with its height', (line) => expect(pastedPoints(line)[0]).toEqual({ x: 12.5, y: -3.25, z: 6 }))

test('commas alone part whole numbers', () => {
  expect(pastedPoints('12,5')).toEqual([{ x: 12, y: 5 }])
  expect(pastedPoints('12, 5')).toEqual([{ x: 12, y: 5 }])
  expect(pastedPoints('12,5,3')).toEqual([{ x: 12, y: 5, z: 3 }])
  expect(pastedPoints('x=12,y=5')).toEqual([{ x: 12, y: 5 }])
})

test('each position of a line is offered', () =>
  expect(pastedPoints('no way from (1, 2) to (3, 4)')).toEqual([
    { x: 1, y: 2 },
    { x: 3, y: 4 },
  ]))

test.each(['junction 100', 'road 4 lane -1', 's=12.5 t=3', '12:03:44 x=5', '2024-05-01', '1e999 2'])(
  '%s is no position',
  (line) => expect(pastedPoints(line)).toEqual([]),
)
