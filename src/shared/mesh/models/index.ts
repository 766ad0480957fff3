// Unit models: one metre each way, standing on the origin, x ahead and z up. White parts take an instance's colour.
import type { Bodies, ModelName } from '../block-mesh'
import { Modeller, WHITE } from './modeller'

const BARK = 0x6b5340
const LEAVES = 0x5c8f4a
const NEEDLES = 0x3f7350
const GLASS = 0x2e3a46
const RUBBER = 0x1f2023

const MODELS: Record<ModelName, (modeller: Modeller) => Modeller> = {
  box: (m) => m.box(WHITE, [-0.5, -0.5, 0], [0.5, 0.5, 1]),
  cylinder: (m) => m.turned(WHITE, 16, [0.5, 0], [0.5, 1]),
  pole: (m) => m.turned(WHITE, 6, [0.5, 0], [0.5, 1]),
  tree: (m) =>
    m
      .turned(BARK, 6, [0.06, 0], [0.04, 0.4])
      .turned(LEAVES, 9, [0.12, 0.28], [0.41, 0.38], [0.5, 0.57], [0.43, 0.78], [0.24, 0.94], [0, 1]),
  conifer: (m) =>
    m
      .turned(BARK, 6, [0.07, 0], [0.06, 0.2])
      .turned(NEEDLES, 8, [0.5, 0.15], [0.18, 0.5])
      .turned(NEEDLES, 8, [0.37, 0.43], [0.1, 0.75])
      .turned(NEEDLES, 8, [0.23, 0.7], [0, 1]),
  bush: (m) => m.turned(LEAVES, 9, [0.36, 0], [0.5, 0.35], [0.44, 0.7], [0.24, 0.93], [0, 1]),
  cone: (m) =>
    m
      .box(RUBBER, [-0.5, -0.5, 0], [0.5, 0.5, 0.05])
      .turned(0xf0701e, 10, [0.36, 0.05], [0.24, 0.45])
      .turned(WHITE, 10, [0.24, 0.45], [0.17, 0.68])
      .turned(0xf0701e, 10, [0.17, 0.68], [0.07, 1]),
  'guide-post': (m) =>
    m
      .box(WHITE, [-0.5, -0.5, 0], [0.5, 0.5, 0.65])
      .box(RUBBER, [-0.5, -0.5, 0.65], [0.5, 0.5, 0.87])
      .box(WHITE, [-0.5, -0.5, 0.87], [0.5, 0.5, 1]),
  car: (m) => {
    m.box(WHITE, [-0.5, -0.48, 0.15], [0.5, 0.48, 0.58])
      .box(GLASS, [-0.36, -0.43, 0.58], [0.2, 0.43, 0.94])
      .box(WHITE, [-0.36, -0.43, 0.94], [0.2, 0.43, 1])
    for (const x of [-0.37, 0.23]) m.box(RUBBER, [x, -0.5, 0], [x + 0.14, 0.5, 0.36])
    return m
  },
}

const built = new Map<ModelName, Bodies>()

export function unitModel(name: ModelName): Bodies {
  let model = built.get(name)
  if (!model) built.set(name, (model = MODELS[name](new Modeller()).finish()))
  return model
}
