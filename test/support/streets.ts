// An import of an extract, with ways to ask about it by the names of its streets.
import { expect } from 'vitest'
import { check, importMap, textOf } from '../../src/shared'
import { layoutIn } from '../../src/shared/actions/layout/layout'
import { blocksNamed, parseDocument } from '../../src/shared/document/document'
import { roadOf } from '../../src/shared/model/lookup'

/** Fails unless the map is clean, for CARLA and esmini too. */
export async function imported(source: string | Uint8Array, options = {}) {
  const { map, notes } = await importMap(source, 'a.osm', options)
  const findings = await check(map, { targets: ['carla', 'esmini'] })
  const faults = findings.filter(
    ({ severity, rule }) => severity === 'error' || /fold|overlap|kink|no-exit|stands-in/.test(rule),
  )
  expect(faults.map(({ message }) => message)).toEqual([])
  const text = textOf(map)
  const doc = parseDocument(text)
  const roads = doc.blocks.flatMap((block) => roadOf(block) ?? []).filter(({ junction }) => junction === undefined)
  const layouts = blocksNamed(doc, 'junction').map(({ id }) => layoutIn(doc, id!)!)
  const turns = layouts.flatMap((layout) => layout.turns)
  return {
    map,
    text,
    doc,
    roads,
    layouts,
    notes: notes.map(({ message }) => message),
    named: (name: string) => roads.filter((road) => road.name === name),
    /** The names of the streets that one leads into. */
    exits: (name: string) =>
      [...new Set(turns.filter(({ from }) => from.arm.model.name === name).map(({ to }) => to.arm.model.name))].sort(),
    /** The lanes, without their signs, that lead from one street into another. */
    lanes: (a: string, b: string) =>
      turns
        .filter(({ from, to }) => from.arm.model.name === a && to.arm.model.name === b)
        .map(({ from, to }) => `${Math.abs(from.lane.id)}>${Math.abs(to.lane.id)}`)
        .sort(),
  }
}

export const way = (
  name: string,
  tags: Record<string, string>,
  ...points: number[][]
): [Record<string, string>, number[][]] => [{ highway: 'secondary', name, ...tags }, points]
