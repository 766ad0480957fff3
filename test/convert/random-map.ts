// A map that uses a random part of all that the catalogue gives one revision. It makes no sense as a road network.
import {
  attributesOf,
  childrenOf,
  elementAt,
  valueProblem,
  variantOf,
  type ElementSpec,
} from '../../src/shared/catalogue'
import { mapOfRevision, tag } from '../support/tiny-map'

/** What calls for an action, and so for roads that meet, has tests of its own. */
const AVOIDED = new Set(['LHT', 'direct', 'virtual', 'include', 'border', 'singleSide'])
const SAMPLES = ['1', '1', '0', '2.5', '-1', '1.00', 'DE', 'DEU']
const ALWAYS = /^(road|connection|lanes|laneSection|right|lane|objects|object|signals|signal)$/

export function randomMap(revision: number, random: () => number) {
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!
  const write = (spec: ElementSpec, parentVariant?: string, parent = ''): string => {
    const type = pick(
      attributesOf(spec, revision)
        .find(({ name }) => name === 'type')
        ?.values?.filter((each) => !AVOIDED.has(each)) ?? [],
    )
    const variant = variantOf(spec, revision, type, parentVariant)
    const needed = attributesOf(spec, 7).filter(({ required }) => required)
    const values = attributesOf(spec, revision, variant).flatMap((attribute) => {
      const { name, required, values: words, refersTo } = attribute
      const isNeeded =
        required || needed.some((each) => each.name === name) || /^(s|t|id|type|contactPoint|.*ingRoad)$/.test(name)
      if (AVOIDED.has(name) || (!isNeeded && random() < 0.4)) return []
      const fitting = [...(words ?? []), ...SAMPLES].filter(
        (each) => !AVOIDED.has(each) && !valueProblem(attribute, each),
      )
      if (spec.name === 'lane' && name === 'id') return [[name, ['right', 'center', 'left'].indexOf(parent) - 1]]
      if (name === 'layer' && spec.name === 'lanes') return []
      const isPlain = refersTo || /^(id|length|sOffset|[sb-d])$/.test(name)
      return [[name, (name === 'type' && type) || (isPlain ? fitting[0] : pick(fitting))]]
    })
    const used = new Set<string>()
    const inside = childrenOf(spec, revision, variant).flatMap(({ name, element, min, max, rivals, alternatives }) => {
      if (name === 'crossSectionSurface' && used.size) return []
      if (rivals?.some((each) => used.has(each)) || (AVOIDED.has(name) && spec.name !== 'borders')) return []
      const least = alternatives?.some((each) => used.has(each)) ? 0 : min
      const chance = /^(userData|dataQuality)$/.test(name) ? 0.05 : 0.6
      const count = Math.max(least, ALWAYS.test(name) ? 1 : random() < chance ? Math.min(max, pick([1, 1, 2])) : 0)
      if (count) used.add(name)
      return Array.from({ length: count }, () => write(element, variant, spec.name))
    })
    return tag(spec.name, Object.fromEntries(values), ...inside, spec.text(revision)?.values?.[0])
  }
  const blocks = childrenOf(elementAt([])!, revision).filter(({ name }) => name !== 'header' && !AVOIDED.has(name))
  return mapOfRevision(revision, ...blocks.map(({ element }) => write(element)))
}
