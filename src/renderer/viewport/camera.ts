import { Box3, Frustum, Matrix4, OrthographicCamera, PerspectiveCamera, Ray, Vector3 } from 'three'
import { clamp } from '../../shared/clamp'
import type { Point } from '../../shared/finding'

export type Pixel = [x: number, y: number]

export interface Box {
  min: Point
  max: Point
}

const FIELD_OF_VIEW = 35
const HALF_HEIGHT = Math.tan((FIELD_OF_VIEW * Math.PI) / 360)
const DEFAULT_TILT = 0.85
const MAX_TILT = 1.54
const MIN_DISTANCE = 0.3
const MAX_DISTANCE = 2e7
/** Metres above and below its target that the top view sees, at the least. */
const TOP_DEPTH = 1000
/** The share of the view that a framed thing fills. */
const FILL = 0.84
/** Well above what a 24-bit depth buffer can tell apart. */
const LEAST_DEPTH = 4e-6
const UP = new Vector3(0, 0, 1)

/** A camera that circles a point. All is in doubles and world coordinates; pixels are CSS pixels within its pane. */
export class ViewCamera {
  readonly target = new Vector3()
  distance = 200
  /** 0 has north at the top. */
  azimuth = 0
  /** 0 looks straight down. The top view keeps it for the way back. */
  tilt = DEFAULT_TILT
  left = 0
  width = 1
  height = 1
  /** Counts the changes of what it sees. */
  moves = 0

  private readonly perspective = new PerspectiveCamera(FIELD_OF_VIEW)
  private readonly orthographic = new OrthographicCamera()
  private readonly frustum = new Frustum()
  private readonly scratch = new Vector3()

  constructor(public top: boolean) {}

  get three(): PerspectiveCamera | OrthographicCamera {
    return this.top ? this.orthographic : this.perspective
  }

  /** Which way north points on screen, clockwise from up. */
  get north(): number {
    return this.top ? 0 : this.azimuth
  }

  /** Call it after changing a field. */
  update(): void {
    this.moves++
    const { three, distance } = this
    const [half, aspect] = [distance * HALF_HEIGHT, this.width / this.height]
    const back = this.top ? TOP_DEPTH + distance : distance
    three.rotation.set(this.top ? 0 : this.tilt, 0, this.north, 'ZXY')
    three.position.set(0, 0, back).applyEuler(three.rotation).add(this.target)
    if (this.top)
      Object.assign(three, {
        left: -half * aspect,
        right: half * aspect,
        top: half,
        bottom: -half,
        near: 0,
        far: 2 * back,
      })
    else Object.assign(three, { aspect, near: distance / 40, far: distance * 100 + 5000 })
    three.updateProjectionMatrix()
    three.updateMatrixWorld()
    this.frustum.setFromProjectionMatrix(
      new Matrix4().multiplyMatrices(three.projectionMatrix, three.matrixWorldInverse),
    )
  }

  sees({ min, max }: Box): boolean {
    return this.frustum.intersectsBox(new Box3(new Vector3(...min), new Vector3(...max)))
  }

  /** The change of clip-space depth that lifts level ground by a pixel, which is the same all over the view. */
  get depthPerPixel(): number {
    const { near, far } = this.three
    const height = this.top ? far : (this.distance * Math.max(0.05, Math.cos(this.tilt))) / near
    return Math.max(LEAST_DEPTH, (2 * this.scaleAt(1)) / height)
  }

  lookFrom(eye: Point, target: Point): void {
    const back = new Vector3(...eye).sub(this.target.set(...target))
    this.distance = Math.max(MIN_DISTANCE, back.length())
    this.azimuth = Math.atan2(back.x, -back.y)
    this.tilt = back.angleTo(UP)
    this.update()
  }

  /** In the camera's frame, where -z is ahead. */
  toView(point: Point): Point {
    const { x, y, z } = this.scratch.fromArray(point).applyMatrix4(this.three.matrixWorldInverse)
    return [x, y, z]
  }

  /** How far a point of the camera's frame lies beyond the near plane. */
  clearance(view: Point): number {
    return this.top ? 1 : -view[2] - this.three.near
  }

  viewToPixel([x, y, z]: Point): Pixel {
    const scale = this.scaleAt(-z)
    return [this.width / 2 + x / scale, this.height / 2 - y / scale]
  }

  /** Undefined behind the camera. */
  toPixel(point: Point): Pixel | undefined {
    const view = this.toView(point)
    return this.clearance(view) > 0 ? this.viewToPixel(view) : undefined
  }

  pixelsBetween(point: Point, [x, y]: Pixel): number {
    const pixel = this.toPixel(point)
    return pixel ? Math.hypot(pixel[0] - x, pixel[1] - y) : Infinity
  }

  holds(pixel: Pixel | undefined, margin: number = 0): pixel is Pixel {
    if (!pixel) return false
    const [x, y] = pixel
    return x >= -margin && y >= -margin && x <= this.width + margin && y <= this.height + margin
  }

  metresPerPixel(point: Point): number {
    return this.scaleAt(Math.max(this.three.near, -this.toView(point)[2]))
  }

  finestIn({ min, max }: Box): number {
    const box = new Box3(new Vector3(...min), new Vector3(...max))
    return this.scaleAt(Math.max(this.three.near, box.distanceToPoint(this.three.position)))
  }

  private scaleAt(depth: number): number {
    return (2 * HALF_HEIGHT * (this.top ? this.distance : depth)) / this.height
  }

  ray([x, y]: Pixel): Ray {
    const { three } = this
    const scale = this.scaleAt(1)
    const across = new Vector3((x - this.width / 2) * scale, (this.height / 2 - y) * scale, this.top ? 0 : -1)
    across.applyEuler(three.rotation)
    return this.top
      ? new Ray(across.add(three.position), new Vector3(0, 0, -1))
      : new Ray(three.position.clone(), across.normalize())
  }

  /** Where a pixel meets the level plane at `z`. Near and above the horizon, a point of the plane that is not too far. */
  onPlane(pixel: Pixel, z: number): Point {
    const ray = this.ray(pixel)
    const reach = (z - ray.origin.z) / ray.direction.z
    const limit = this.distance * 12 + Math.abs(z - ray.origin.z)
    const { x, y } = ray.at(reach > 0 ? Math.min(reach, limit) : limit, this.scratch)
    return [x, y, z]
  }

  /** Slides the view so that a point of the world comes under a pixel. */
  drag(point: Point, pixel: Pixel): void {
    const [x, y] = this.onPlane(pixel, point[2])
    this.target.x += point[0] - x
    this.target.y += point[1] - y
    this.update()
  }

  /** Turns about a point, which keeps its place on screen. */
  orbit(pivot: Point, turn: number, lean: number): void {
    const tilt = clamp(this.tilt + lean, 0, MAX_TILT)
    const right = new Vector3(Math.cos(this.azimuth), Math.sin(this.azimuth), 0)
    const centre = new Vector3(...pivot)
    this.target
      .sub(centre)
      .applyAxisAngle(right, tilt - this.tilt)
      .applyAxisAngle(UP, turn)
      .add(centre)
    this.tilt = tilt
    this.azimuth += turn
    this.update()
    this.settle(pivot[2])
  }

  /** Scales the view about a point, which keeps its place on screen. */
  zoom(point: Point, factor: number): void {
    const distance = clamp(this.distance * factor, MIN_DISTANCE, MAX_DISTANCE)
    this.target.lerp(new Vector3(...point), 1 - distance / this.distance)
    this.distance = distance
    if (this.top) this.target.z = point[2]
    this.update()
  }

  /** Slides the target along the line of sight to a height, which changes nothing on screen but keeps the scale true. */
  private settle(z: number): void {
    const distance = (this.three.position.z - z) / Math.cos(this.tilt)
    if (!(distance > this.distance / 2 && distance < this.distance * 2)) return
    this.target.lerp(this.three.position, 1 - distance / this.distance)
    this.distance = distance
    this.update()
  }

  /** Fills the view with these points, from the present direction, showing at least `least` metres. */
  frame(points: readonly Point[], least: number): void {
    const box = new Box3()
    for (const point of points) box.expandByPoint(this.scratch.set(...point))
    if (!Number.isFinite(box.min.length() + box.max.length())) return
    box.getCenter(this.target)
    const [slopeX, slopeY] = [(FILL * HALF_HEIGHT * this.width) / this.height, FILL * HALF_HEIGHT]
    // Perspective shifts the outline off the middle, so the target is corrected and the distance found again.
    for (let pass = 0; ; pass++) {
      this.update()
      const depth = -this.toView(this.target.toArray())[2]
      let distance = least / (2 * HALF_HEIGHT)
      for (const point of points) {
        const [x, y, z] = this.toView(point)
        distance = Math.max(distance, Math.max(Math.abs(x) / slopeX, Math.abs(y) / slopeY) + (this.top ? 0 : z + depth))
      }
      this.distance = Math.min(MAX_DISTANCE, distance)
      this.update()
      if (this.top || pass === 3) return
      box.makeEmpty()
      for (const point of points) box.expandByPoint(new Vector3(...this.viewToPixel(this.toView(point)), 0))
      const { x, y } = box.getCenter(new Vector3())
      this.target.set(...this.onPlane([x, y], this.target.z))
    }
  }

  resetDirection(): void {
    this.azimuth = 0
    this.tilt = DEFAULT_TILT
    this.update()
  }
}
