import { Scene, type Ray } from 'three'
import { samePlace } from '../../shared/document/place'
import type { Place } from '../../shared/finding'
import type { BlockMesh } from '../../shared/mesh/block-mesh'
import type { Figure } from './figures'
import type { Hit, Layer, LayerView, Motion } from './layer'
import { createLights } from './light'
import { viewSettings } from './settings'

/** The layers of one map, whether or not anything draws them. */
export class LayerStack {
  readonly scene = new Scene().add(...createLights())
  private readonly layers = new Map<string, Layer>()

  add(id: string, layer: Layer): void {
    this.layers.set(id, layer)
    this.scene.add(layer.object)
  }

  update(changed: ReadonlyMap<number, BlockMesh | undefined>): void {
    for (const layer of this.layers.values()) layer.update?.(changed)
  }

  animate(seconds: number): Motion[] {
    return this.shown().flatMap((layer) => layer.animate?.(seconds) ?? [])
  }

  prepare(view: LayerView): void {
    const shown = this.shown()
    for (const layer of this.layers.values()) layer.object.visible = shown.includes(layer)
    for (const layer of shown) layer.prepare?.(view)
  }

  /** The nearest first, and each element once. */
  pick(ray: Ray): Hit[] {
    return this.shown()
      .flatMap((layer) => layer.pick?.(ray) ?? [])
      .sort((a, b) => Math.round(1000 * a.distance) - Math.round(1000 * b.distance) || a.place.key - b.place.key)
      .filter((hit, i, hits) => hits.findIndex(({ place }) => samePlace(place, hit.place)) === i)
  }

  shapeOf(place: Place): Figure[] | undefined {
    return [...this.layers.values()].map((layer) => layer.highlight?.(place)).find((figures) => figures?.length)
  }

  clear(): void {
    for (const layer of this.layers.values()) {
      this.scene.remove(layer.object)
      layer.dispose()
    }
    this.layers.clear()
  }

  private shown(): Layer[] {
    const { layersOff } = viewSettings.getState()
    return [...this.layers].flatMap(([id, layer]) => (layersOff.includes(id) ? [] : layer))
  }
}
