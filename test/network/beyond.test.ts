import { describe, expect, test } from 'vitest'
import { parseDocument } from '../../src/shared/document/document'
import type { End } from '../../src/shared/model/end'
import { laneById } from '../../src/shared/model/lanes'
import { roadsIn } from '../../src/shared/model/lookup'
import { lanesBeyond } from '../../src/shared/network/beyond'
import { holders, mentioning } from '../../src/shared/network/mentions'
import { pairLanes } from '../../src/shared/network/pair-lanes'
import { edited, roadIn } from '../support/edited'
import { connection, junction, lane, map, road, section, swap, tag } from '../support/tiny-map'

function beyond(text: string, id: string, laneId: number, end: End, index = 0) {
  const roads = roadsIn(parseDocument(text))
  const own = roads.road(id)!
  const from = own.sections[index]!
  return lanesBeyond(roads, own, from, laneById(from, laneId)!, end).map(
    (each) => `${each.road.id} ${each.end ?? each.s} ${each.lane.id} ${each.stated}`,
  )
}

describe('beyond a lane', () => {
  test('lies what either side names, and the answer says which does', () => {
    const text = map(
      road('1', { to: '2 end', lanes: [lane(1), lane(-1, { to: 1 }), lane(-2, { to: 2 }), lane(-3, { to: 7 })] }),
      road('2', { at: [200, 0, Math.PI], to: '1 end', lanes: [lane(2), lane(1, { to: -1 }), lane(-1, { to: 1 })] }),
    )
    expect([1, -1, -2, -3].map((id) => beyond(text, '1', id, 'end'))).toEqual([
      ['2 end -1 there'],
      ['2 end 1 both'],
      ['2 end 2 here'],
      [],
    ])
  })

  test('the lane links of a road that is linked elsewhere do not count', () => {
    const text = map(
      road('1', { to: '2 start', lanes: [lane(-1, { to: -1 })] }),
      road('2', { at: [100, 0], from: '3 end', lanes: [lane(-1, { from: -1 })] }),
    )
    expect(beyond(text, '1', -1, 'end')).toEqual(['2 start -1 here'])
  })

  test('lies the next section of its own road', () => {
    const text = map(road('1', { sections: [section(0, lane(-1, { to: -2 })), section(50, lane(-1), lane(-2))] }))
    expect([beyond(text, '1', -1, 'end'), beyond(text, '1', -2, 'start', 1)]).toEqual([
      ['1 start -2 here'],
      ['1 end -1 there'],
    ])
  })

  const lanes = [lane(-1, { from: -1, to: -1 })]
  const crossing = map(
    road('1', { to: 'junction 9' }),
    road('2', { at: [120, 0], from: 'junction 9' }),
    road('10', { at: [100, 0], segments: [20], junction: '9', from: '1 end', to: '2 start', lanes }),
    junction('9', connection('0', '1', '10 start', [-1, -1])),
  )

  test('a connection speaks for the arm that it leads from', () => {
    expect(beyond(crossing, '1', -1, 'end')).toEqual(['10 start -1 both'])
    expect(beyond(crossing, '10', -1, 'start')).toEqual(['1 end -1 both'])
    expect(beyond(crossing, '2', -1, 'start')).toEqual(['10 end -1 there'])
  })

  test('a link of the temporary layer leads nowhere in the permanent one', () => {
    const text = swap(crossing, '<laneLink ', '<laneLink fromLayer="temporary" ')
    expect(beyond(text, '1', -1, 'end')).toEqual(['10 start -1 there'])
  })

  test('where both ends of an arm meet the junction, the lanes that coincide overrule a wrong contact point', () => {
    const loop = swap(crossing, '<link>', `<link>${tag('predecessor', { elementType: 'junction', elementId: 9 })}`)
    for (const text of [loop, swap(loop, 'elementId="1" contactPoint="end"', 'elementId="1" contactPoint="start"')]) {
      expect(beyond(text, '1', -1, 'end')).toEqual([expect.stringMatching(/^10 start -1 (both|here)/)])
      expect(beyond(text, '1', -1, 'start').filter((each) => !each.endsWith('there'))).toEqual([])
    }
  })
})

test('lanes pair up by position, or by kind and order', () => {
  const text = map(
    road('1', { lanes: [lane(-1, { type: 'bidirectional' }), lane(-2), lane(-3, { type: 'sidewalk' })] }),
    road('2', {
      at: [100, 0],
      lanes: [lane(-1, { type: 'bidirectional' }), lane(-2), lane(-3), lane(-4, { type: 'sidewalk', width: 2 })],
    }),
  )
  const pairs = (by: 'position' | 'kind') =>
    pairLanes(roadIn(text, '1'), 'end', roadIn(text, '2'), 'start', by).join(' ')
  expect([pairs('position'), pairs('kind')]).toEqual(['-1,-1 -2,-2 -3,-3', '-1,-1 -2,-2 -3,-4'])
})

describe('who names an id', () => {
  const signals = tag(
    'signals',
    {},
    tag('signal', { id: 5, s: 1, t: 0 }),
    tag('signalReference', { id: 6, s: 1, t: 0 }),
  )

  test('is found in a file with a namespace prefix', () => {
    const doc = parseDocument(map(road('1', { after: signals })).replace(/<(\/?)(?=\w)/g, '<$1ns0:'))
    expect([holders(doc, 'signal', '5'), mentioning(doc, ['6'])].map((blocks) => blocks.map(({ id }) => id))).toEqual([
      ['1'],
      ['1'],
    ])
  })

  test('goes by elementType, also in an element that the standard lacks', () => {
    const yard = tag('yard', {}, tag('link', { elementType: 'road', elementId: 1 }))
    const text = map(road('1', { to: 'junction 1' }), junction('1'), yard)
    const renamed = edited(text, { action: 'rename-id', element: 'road', from: '1', id: '8' })
    expect(renamed.match(/elementType="\w+" elementId="\d"/g)).toEqual([
      'elementType="junction" elementId="1"',
      'elementType="road" elementId="8"',
    ])
  })
})
