import type { MapDocument } from '../../../shared/document/document'
import { lightsAt, signalPlan, type SignalPlan } from '../../../shared/traffic/signal-plan'
import { setLightColours } from '../../viewport/furniture/lights'

let shown: { doc: MapDocument; plan: SignalPlan; second: number } | undefined

export function cycleLights(doc: MapDocument, seconds: number): void {
  const second = Math.floor(seconds)
  if (shown?.second === second) return
  shown = { doc, plan: shown?.doc === doc ? shown.plan : signalPlan(doc), second }
  if (shown.plan.length) setLightColours(lightsAt(shown.plan, second))
}

export function darkenLights(): void {
  if (shown) setLightColours(new Map())
  shown = undefined
}
