import { expect, test } from 'vitest'
import { armAt } from '../../src/shared/actions/layout/arm'
import { readRoad } from '../../src/shared/model/road'
import { parseElement } from '../../src/shared/xml/parse'
import { cubic, road, swap, tag } from '../support/tiny-map'

test.each([0, 0.04])('an arm that rises by %d at the foot of a hill has just that slope', (rise) => {
  const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0, rise, 0.03, -0.0004))
  const text = swap(road('1'), '<lanes>', `${hill}<lanes>`)
  const { lanes } = armAt(readRoad(parseElement(text).root), 'start')
  expect(lanes.map(({ left }) => -left.slope + 0)).toEqual([rise, rise])
})
