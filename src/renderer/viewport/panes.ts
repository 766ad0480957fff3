import type { Point } from '../../shared/finding'
import { ViewCamera, type Pixel } from './camera'
import { viewSettings } from './settings'

/** A pixel of one pane. */
export interface PanePixel {
  camera: ViewCamera
  pixel: Pixel
}

/** The cameras side by side: the main one, and in a split view a top view to its left. */
export class Panes {
  readonly main = new ViewCamera(false)
  private readonly plan = new ViewCamera(true)
  cameras: ViewCamera[] = [this.main]

  /** Call it with no size after the view's settings have changed. */
  layOut(width: number = this.main.left + this.main.width, height: number = this.main.height): void {
    const { main, plan } = this
    const { top, split } = viewSettings.getState()
    if (split && !this.cameras.includes(plan)) {
      plan.target.copy(main.target)
      plan.distance = main.distance *= 1.5
    } else if (!split && this.cameras.includes(plan)) main.distance /= 1.5
    this.cameras = split ? [plan, main] : [main]
    main.top = top && !split
    main.left = split ? Math.floor(width / 2) : 0
    main.width = width - main.left
    plan.width = main.left
    for (const camera of this.cameras) {
      camera.height = height
      camera.update()
    }
  }

  /** For a pixel of the whole viewport. A drag names the camera that it began in. */
  pixelAt([x, y]: Pixel, camera: ViewCamera = x < this.main.left ? this.plan : this.main): PanePixel {
    return { camera, pixel: [x - camera.left, y] }
  }

  frame(points: readonly Point[], least: number): void {
    for (const camera of this.cameras) camera.frame(points, least)
  }

  /** Whether at least half of these points are in every pane. */
  shows(points: readonly Point[]): boolean {
    return this.cameras.every((camera) => {
      const seen = points.filter((point) => camera.holds(camera.toPixel(point)))
      return seen.length * 2 >= points.length
    })
  }
}
