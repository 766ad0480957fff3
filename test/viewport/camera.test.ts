import { expect, test } from 'vitest'
import { ViewCamera } from '../../src/renderer/viewport/camera'
import { placeMarkers } from '../../src/renderer/viewport/markers'
import type { Finding, Point } from '../../src/shared/finding'

const [X, Y] = [690_000, 5_400_000]
const cameraOf = (top: boolean) => Object.assign(new ViewCamera(top), { width: 800, height: 600, azimuth: 0.7 })

test.each([true, false])('framed points are in view, and a pixel leads back to its point (top view: %s)', (top) => {
  const camera = cameraOf(top)
  const points: Point[] = [
    [X, Y, 500],
    [X + 900, Y + 40, 530],
    [X + 100, Y - 300, 505],
  ]
  camera.frame(points, 10)
  for (const point of points) {
    const pixel = camera.toPixel(point)
    expect(camera.holds(pixel)).toBe(true)
    camera.onPlane(pixel!, point[2]).forEach((value, axis) => expect(value).toBeCloseTo(point[axis]!, 5))
  }
})

test('a camera that is steered stands at the eye, with the target in the middle', () => {
  const camera = cameraOf(false)
  const [eye, uphill]: [Point, Point] = [
    [X, Y, 1.2],
    [X - 8, Y + 5, 2],
  ]
  camera.lookFrom(eye, uphill)
  camera.three.position.toArray().forEach((value, axis) => expect(value).toBeCloseTo(eye[axis]!, 6))
  expect(camera.pixelsBetween(uphill, [400, 300])).toBeLessThan(0.001)
})

test('findings that would overlap share a pin, and those of hidden roads have none', () => {
  const camera = cameraOf(true)
  camera.frame([[X, Y, 0]], 600)
  const at = (x: number, key = 1) => ({ points: [[X + x, Y, 0]], place: { key } }) as Finding
  const markers = placeMarkers(camera, [at(0), at(100), at(-15), at(15), at(200, 2), at(5000)], new Set([2]))
  expect(markers.map(({ findings }) => findings.length)).toEqual([3, 1])
})
