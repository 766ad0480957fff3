import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { edgesOfLane, widthOf } from '../../src/shared/geometry/lane-edges'
import { wrapAngle } from '../../src/shared/geometry/pose'
import { endPose } from '../../src/shared/geometry/reference-line'
import { SHAPE_KINDS } from '../../src/shared/model/plan-view'
import { changedLines, edited, roadIn } from '../support/edited'
import { connection, cubic, junction, lane, map, road, section } from '../support/tiny-map'

describe('segments', () => {
  const TEXT = map(road('1', { segments: [20, [30, 0.02], [25, 0.02, -0.01], 15] }))
  const index = fc.nat(2)
  const length = fc.double({ min: 1, max: 60, noNaN: true })
  const curvature = fc.integer({ min: -40, max: 40 }).map((n) => n / 1000)
  const call = fc.oneof(
    fc.record({ action: fc.constant('set-geometry'), index, length }),
    fc.record({ action: fc.constant('set-geometry'), index, kind: fc.constant('arc'), curvature }),
    fc.record({ action: fc.constant('set-geometry'), index, kind: fc.constantFrom(...SHAPE_KINDS) }),
    fc.record({ action: fc.constant('insert-geometry'), index, length, curvStart: curvature, curvEnd: curvature }),
    fc.record({ action: fc.constant('delete-geometry'), index }),
  )

  test('after any edit they still form a chain, with true s values and length', () => {
    const holds = fc.property(call, (values) => {
      const { geometries, length } = roadIn(edited(TEXT, { road: '1', ...values }), '1')
      let s = 0
      geometries.forEach((geometry, i) => {
        expect(geometry.s).toBeCloseTo(s, 6)
        s += geometry.length
        const [end, next] = [endPose(geometry), geometries[i + 1]]
        if (!next) return
        expect(Math.hypot(end.x - next.x, end.y - next.y)).toBeLessThan(2e-6)
        expect(wrapAngle(end.hdg - next.hdg)).toBeCloseTo(0, 6)
      })
      expect(length).toBeCloseTo(s, 6)
    })
    fc.assert(holds, { seed: 1, numRuns: 200 })
  })

  test('a change to the last one touches one line', () => {
    const text = map(road('1', { segments: [20, [30, 0.02]] }))
    const after = edited(text, { action: 'set-geometry', road: '1', index: 1, curvature: -0.01 })
    expect(changedLines(text, after)).toEqual(['- <arc curvature="0.02"/>', '+ <arc curvature="-0.01"/>'])
  })

  test('the only one cannot be deleted', () => {
    expect(() => edited(map(road('1')), { action: 'delete-geometry', road: '1', index: 0 })).toThrow(/segment/)
  })
})

describe('lane widths', () => {
  const tapered = lane(
    -1,
    { width: false },
    cubic('width', { sOffset: 0 }, 3, 0.01),
    cubic('width', { sOffset: 50 }, 3.5),
  )
  const TEXT = map(road('1', { lanes: [tapered] }))
  const ref = { road: '1', section: 0, lane: -1 }
  const widthsAt = (text: string, ...stations: number[]) => {
    const read = roadIn(text, '1')
    return stations.map((s) => Number(widthOf(edgesOfLane(read, read.sections[0]!, -1, s)!).toFixed(9)))
  }

  test('a constant width replaces every record', () => {
    expect(edited(TEXT, { action: 'set-lane-width', ...ref, width: 4 })).toBe(
      map(road('1', { lanes: [lane(-1, { width: 4 })] })),
    )
  })

  test('widening keeps a taper, and refuses to go below nothing', () => {
    expect(widthsAt(edited(TEXT, { action: 'widen-lane', ...ref, by: 0.5 }), 0, 25, 75)).toEqual([3.5, 3.75, 4])
    expect(() => edited(TEXT, { action: 'widen-lane', ...ref, by: -3.2 })).toThrow(/only 3.00 m wide/)
  })

  test('a lane that has borders keeps to borders', () => {
    const text = map(road('1', { lanes: [lane(-1, { width: false }, cubic('border', { sOffset: 0 }, -3))] }))
    const after = edited(text, { action: 'set-lane-width', ...ref, width: 4 })
    expect(widthsAt(after, 0, 100)).toEqual([4, 4])
    expect(after).not.toContain('<width')
  })
})

describe('links', () => {
  const link = (end: string) => ({ action: 'link-roads', from: { road: '1', end: 'end' }, to: { road: '2', end } })

  test('linking writes both sides and pairs the lanes; unlinking takes it all back', () => {
    const apart = map(road('1'), road('2', { at: [100, 0] }))
    const linked = map(
      road('1', { to: '2 start', lanes: [lane(1, { to: 1 }), lane(-1, { to: -1 })] }),
      road('2', { at: [100, 0], from: '1 end', lanes: [lane(1, { from: 1 }), lane(-1, { from: -1 })] }),
    )
    expect(edited(apart, link('start'))).toBe(linked)
    expect(edited(linked, { action: 'unlink-road', road: '2', end: 'start' })).not.toMatch(/predecessor|successor/)
  })

  test('head to head, the lanes change sign', () => {
    const after = edited(map(road('1'), road('2', { at: [200, 0, Math.PI] })), link('end'))
    expect(roadIn(after, '2').links.end).toMatchObject({ elementId: '1', contactPoint: 'end' })
    expect(roadIn(after, '1').sections[0]!.right[0]!.links.end).toMatchObject([{ id: 1 }])
  })

  test('a lane link between sections is written both ways', () => {
    const lanes = (first = {}, second = {}) => [section(0, lane(-1, first)), section(50, lane(-1, second))]
    const call = { action: 'set-lane-link', road: '1', section: 0, lane: -1, end: 'end', to: [-1] }
    expect(edited(map(road('1', { sections: lanes() })), call)).toBe(
      map(road('1', { sections: lanes({ to: -1 }, { from: -1 }) })),
    )
  })
})

describe('connections', () => {
  const through = (id: string) =>
    road(id, { at: [100, 0], junction: '9', from: '1 end', to: '2 start', lanes: [lane(-1, { from: -1, to: -1 })] })
  const withConnections = (...connections: string[]) =>
    map(
      road('1', { to: 'junction 9' }),
      road('2', { at: [200, 0], from: 'junction 9' }),
      through('10'),
      through('11'),
      junction('9', ...connections),
    )
  const first = connection('0', '1', '10 start', [-1, -1])

  test('a new one is completed from its connecting road', () => {
    expect(edited(withConnections(first), { action: 'add-connection', junction: '9', connectingRoad: '11' })).toBe(
      withConnections(first, connection('1', '1', '11 start', [-1, -1])),
    )
  })

  test('one can be changed and removed', () => {
    const second = connection('1', '1', '10 start', [-1, -1])
    const text = withConnections(first, second)
    expect(edited(text, { action: 'set-connection', junction: '9', index: 1, connectingRoad: '11' })).toBe(
      withConnections(first, connection('1', '1', '11 start', [-1, -1])),
    )
    expect(edited(text, { action: 'remove-connection', junction: '9', index: 0 })).toBe(withConnections(second))
  })
})
