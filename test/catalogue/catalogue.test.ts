import { describe, expect, test } from 'vitest'
import {
  attributesOf,
  childOrder,
  childrenOf,
  elementAt,
  REVISIONS,
  valueProblem,
  variantOf,
} from '../../src/shared/catalogue'
import { hasShared } from '../support/needs'
import { readSchema } from './xsd'

const SENTENCE = /^\S.{4,}\.$/
const attribute = (path: string, name: string, revision: number) =>
  attributesOf(elementAt(path.split('/'))!, revision).find((each) => each.name === name)!

describe.skipIf(!hasShared())('against the schemas', () => {
  test.each(REVISIONS)('1.%i has the same elements and attributes, each with help', (revision) => {
    const { root, contents } = readSchema(revision)
    const differences: string[] = []
    let compared = 0
    const same = (place: string, ours: unknown, theirs: unknown) => {
      compared++
      if (String(ours) !== String(theirs)) differences.push(`${place}: ${ours}, but the schema has ${theirs}`)
    }

    function compare(declaration, spec, path: string[], parentVariant?: string) {
      for (const { type, declared } of contents(declaration)) {
        const variant = variantOf(spec, revision, type, parentVariant)
        const place = `${path.join('/')} (${variant})`
        const attributes = attributesOf(spec, revision, variant).filter(({ name }) => name !== 'xmlns')
        const children = childrenOf(spec, revision, variant)
        same(`${place} help`, SENTENCE.test(spec.help) && SENTENCE.test(elementAt(path)!.help), true)
        same(`${place} attributes`, attributes.map(({ name }) => name).sort(), [...declared.attributes.keys()].sort())
        same(`${place} children`, children.map(({ name }) => name).sort(), [...declared.children.keys()].sort())
        for (const { name, help, required, values, lax, format, type } of attributes) {
          const theirs = declared.attributes.get(name)
          if (!theirs) continue
          same(`${place} ${name} help`, SENTENCE.test(help), true)
          same(`${place} ${name} takes any text`, Boolean(lax) || (type === 'text' && !format), theirs.anyText)
          // The attribute that selects a variant is there by definition, with that value.
          if (name === 'type' && variant === 'topological') continue
          same(`${place} ${name} required`, required, theirs.required)
          if (format)
            same(
              `${place} ${name} refuses`,
              (theirs.values ?? []).filter((word) => !format.pattern.test(word)),
              [],
            )
          else if (!lax) same(`${place} ${name} values`, values?.toSorted(), theirs.values?.toSorted())
        }
        for (const { name, element } of children)
          if (declared.children.has(name)) compare(declared.children.get(name), element, [...path, name], variant)
      }
    }

    compare(root, elementAt([]), [])
    expect(differences).toEqual([])
    expect(compared).toBeGreaterThan(1000)
  })
})

test('gives the order of children by revision', () => {
  expect(childOrder(['road', 'lateralProfile'], 4)).toEqual([
    'superelevation',
    'crossfall',
    'shape',
    'userData',
    'include',
  ])
  expect(childOrder(['road', 'lateralProfile'], 8).slice(0, 3)).toEqual([
    'superelevation',
    'shape',
    'crossSectionSurface',
  ])
  expect(childOrder(['road', 'nonsense'], 8)).toEqual([])
})

test('takes a revision out of range as the nearest', () => {
  expect(childOrder([], 0)).toEqual(childOrder([], 1))
  expect(childOrder([], 12)).toEqual(childOrder([], 9))
})

test('offers what any type of junction allows until a variant is given', () => {
  const names = (variant?) => attributesOf(elementAt(['junction', 'connection'])!, 8, variant).map(({ name }) => name)
  expect(names()).toEqual(expect.arrayContaining(['connectingRoad', 'linkedRoad']))
  expect(names('direct')).toEqual(['id', 'incomingRoad', 'linkedRoad', 'contactPoint'])
})

test.each([
  ['road/planView/geometry', 'hdg', 7, ' -1.5e-3 ', undefined],
  ['road/planView/geometry', 'hdg', 7, '1,5', 'must be a number'],
  ['road/planView/geometry', 'hdg', 7, '', 'must be a number'],
  ['road/planView/geometry', 'hdg', 7, '1e999', 'is too large'],
  ['road/planView/geometry', 'length', 5, '0', undefined],
  ['road/planView/geometry', 'length', 7, '0', 'must be greater than 0'],
  ['road/planView/geometry', 's', 7, '-1', 'must not be negative'],
  ['road/lanes/laneSection/right/lane', 'id', 7, '1', 'must be at most -1'],
  ['road/lanes/laneSection/center/lane', 'id', 7, '0.0', 'must be a whole number'],
  ['road/link/successor', 'contactPoint', 6, 'null', 'must be "start" or "end"'],
  ['road/type/speed', 'max', 7, 'no limit', undefined],
  ['road/type/speed', 'max', 7, 'fast', 'must be a number, "no limit" or "undefined"'],
  ['road/type', 'country', 7, 'de', 'must be a code of two or three capitals such as DE, or OpenDRIVE'],
  ['road/objects/object', 'temporary', 9, '1', undefined],
])('%s %s in 1.%i: "%s" %s', (path, name, revision, value, problem) => {
  expect(valueProblem(attribute(path, name, revision), value)).toBe(problem)
})
