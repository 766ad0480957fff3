import { readFileSync, statSync } from 'node:fs'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksById, blocksNamed } from '../../src/shared/document/document'
import { openMap } from '../../src/shared/document/file'
import { junctionById } from '../../src/shared/model/lookup'
import { Refusal } from '../../src/shared/refusal'
import { hasShared, publicMaps, shared } from '../support/needs'
import { breaks, movements } from './support'

test.skipIf(!hasShared())(
  "real maps' junctions are rebuilt with their movements, and meet their arms",
  () => {
    const [faults, refused]: string[][] = [[], []]
    let tried = 0
    for (const name of publicMaps().filter((each) => statSync(shared('maps', each)).size < 3e6)) {
      const { doc } = openMap(readFileSync(shared('maps', name)))
      const common = blocksNamed(doc, 'junction').filter(
        ({ id }) =>
          blocksById(doc, 'junction', id).length === 1 &&
          junctionById(doc, id!)?.type === 'default' &&
          movements(doc, id!).length,
      )
      for (const { id } of common.slice(0, 2)) {
        tried++
        try {
          const rebuilt = applyActions(doc, [{ action: 'rebuild-junction', junction: id }])
          const [before, after] = [movements(doc, id!), movements(rebuilt, id!)]
          // A lane whose way through was broken gets one. Cutting back may give lanes other numbers, so they are counted.
          const sources = (all: string[]) => new Set(all.map((each) => each.split('>')[0])).size
          if (after.length - before.length !== Math.max(0, sources(after) - sources(before)))
            faults!.push(`${name} ${id}: ${before.length} movements became ${after.length}`)
          faults!.push(
            ...breaks(rebuilt, id, 0.01)
              .slice(0, 2)
              .map((each) => `${name} ${id}: ${each}`),
          )
        } catch (error) {
          if (!(error instanceof Refusal)) throw error
          refused!.push(`${name} ${id}: ${error.message}`)
        }
      }
    }
    expect(faults).toEqual([])
    expect(refused!.length, refused!.join('\n')).toBeLessThan(tried / 10)
  },
  120_000,
)
