import { expect, type Page } from '@playwright/test'
import type { Point } from '../../src/shared/finding'
import type { Probe } from '../../src/renderer/app/probe'

/** A point of the world, or of a lane: `across` is 0 on its inner edge, 1 on its outer, and 0.5 unless given. */
export type Where = Point | { road: string; lane: number; s: number; across?: number }

/** Drives the viewport of a page with the real mouse. Every question first waits for the picture. */
export function viewportOf(page: Page) {
  const element = page.getByRole('application', { name: 'Map', includeHidden: true })

  function ask<K extends Exclude<keyof Probe, 'drawn'>>(
    name: K,
    ...args: Parameters<Probe[K]>
  ): Promise<ReturnType<Probe[K]>> {
    return element.evaluate((node: any, call) => node.probe[call.name](...call.args), { name, args })
  }

  /** Waits until meshes, findings and picture all show the present text. */
  async function drawn() {
    await element.evaluate((node: any) => node.probe.drawn())
  }

  async function askDrawn<K extends Exclude<keyof Probe, 'drawn'>>(name: K, ...args: Parameters<Probe[K]>) {
    await drawn()
    return ask(name, ...args)
  }

  async function point(where: Where): Promise<Point> {
    if (Array.isArray(where)) return where
    const found = await askDrawn('lanePoint', where.road, where.lane, where.s, where.across ?? 0.5)
    expect(found, `${JSON.stringify(where)} is in the map`).toBeDefined()
    return found!
  }

  async function pixel(where: Where) {
    const found = await askDrawn('toPixel', await point(where))
    expect(found, `${JSON.stringify(where)} is in view`).toBeDefined()
    return found!
  }

  const hover = async (where: Where, steps = 1) => page.mouse.move(...(await pixel(where)), { steps })

  return {
    element,
    drawn,
    point,
    pixel,
    hover,
    async click(where: Where, options?: Parameters<Page['mouse']['click']>[2]) {
      await page.mouse.click(...(await pixel(where)), options)
    },
    /** With `release: false` the button stays down, for typing a number or pressing Esc. */
    async drag(from: Where, to: Where, { release = true } = {}) {
      const end = await pixel(to)
      await hover(from)
      await page.mouse.down()
      await page.mouse.move(...end, { steps: 3 })
      if (release) await page.mouse.up()
    },
    /** Brings these into view, showing at least `metres`. */
    async frame(wheres: Where[], metres = 40) {
      await askDrawn('frame', await Promise.all(wheres.map(point)), metres)
      await drawn()
    },
    /** Draw calls, triangles and live geometries of the last picture, and how many pictures there have been. */
    counts: () => askDrawn('counts'),
    camera: () => askDrawn('camera'),
    selection: () => askDrawn('selection'),
    /** The selection's highlight, and the tool's preview, handles and refusal. */
    figures: () => askDrawn('figures'),
    previewedRoads: () => askDrawn('previewedRoads'),
    /** The ids of the roads whose meshes are new since the last call. The first call gives all. */
    changedRoads: () => askDrawn('changedRoads'),
  }
}
