import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { applyActions } from '../../src/shared/actions/apply'
import { blocksById, blocksNamed } from '../../src/shared/document/document'
import { openMap } from '../../src/shared/document/file'
import { roadById, roadOf } from '../../src/shared/model/lookup'
import { hasShared, publicMaps, shared } from '../support/needs'
import { drift } from './surface'

const ROADS_PER_MAP = Number(process.env.LANEWRIGHT_ROADS_PER_MAP ?? 2)

test.skipIf(!hasShared())(
  'splitting, merging and reversing move no surface point of a public map by 1 mm',
  { timeout: 300_000 },
  () => {
    const faults: string[] = []
    let tried = 0
    for (const name of publicMaps()) {
      const { doc } = openMap(readFileSync(shared('maps', name)))
      const blocks = blocksNamed(doc, 'road').filter(({ id }) => blocksById(doc, 'road', id).length === 1)
      const step = Math.ceil(blocks.length / ROADS_PER_MAP)
      for (const old of blocks.filter((_, i) => i % step === 0).map(roadOf)) {
        if (!old || old.flaws.length || old.length < 1) continue
        const { id: road, length } = old
        const note = (what: string, moved: number) =>
          moved <= 1e-3 || faults.push(`${name}, road ${road}: ${what} ${moved}`)
        const last = old.geometries.at(-1)!
        if (last.shape.kind.endsWith('oly3') && last.s + last.length < length - 1e-3) {
          expect(() => applyActions(doc, [{ action: 'reverse-road', road }])).toThrow('Mend its length')
          continue
        }
        tried++
        const reversed = roadById(applyActions(doc, [{ action: 'reverse-road', road }]), road)!
        note(
          'reverse',
          drift(old, (s) => [reversed, length - s], true),
        )
        if (old.junction !== undefined) continue
        const at = length * 0.937
        const cut = applyActions(doc, [{ action: 'split-road', road, s: at, id: '987654' }])
        note(
          'split',
          drift(old, (s) => (s < at ? [roadById(cut, road)!, s] : [roadById(cut, '987654')!, s - at])),
        )
        if (old.lateral.surface || old.temporary) continue
        const merged = roadById(applyActions(cut, [{ action: 'merge-roads', road, with: '987654' }]), road)!
        note(
          'merge',
          drift(old, (s) => [merged, s]),
        )
      }
    }
    expect(faults).toEqual([])
    expect(tried).toBeGreaterThan(publicMaps().length / 2)
  },
)
