// Makes the start page's example map: npx tsx scripts/hillside.ts
import { writeFileSync } from 'node:fs'
import { applyActions } from '../src/shared/actions/apply'
import { ease } from '../src/shared/actions/junction/course'
import { blankMap } from '../src/shared/actions/templates/blank'
import { textOf } from '../src/shared/document/document'
import type { ActionCall } from '../src/shared/finding'
import { roadById } from '../src/shared/model/lookup'
import { element, type XmlNode } from '../src/shared/xml/node'
import { writeElement } from '../src/shared/xml/write'

/** Metres. */
const HILL = 8
const LEVEL_APPROACH = 20

const side = [
  { type: 'driving', width: 3.5, mark: { type: 'solid' } },
  { type: 'shoulder', width: 0.3 },
  { type: 'sidewalk', width: 2.2, height: 0.12 },
]

function street(id: string, name: string, centre: string, path: string): ActionCall {
  const points = path.split(' ').map((point) => point.split(',').map(Number))
  return { action: 'add-road', id, name, points, crossSection: { left: side, right: side, center: { type: centre } } }
}

function junction(id: string, name: string, ...ends: string[]): ActionCall {
  return { action: 'create-junction', id, name, ends: ends.map(roadEnd) }
}

function roadEnd(text: string): object {
  const [road, end] = text.split(' ')
  return { road, end }
}

let doc = applyActions(blankMap('Hillside', 7), [
  street('1', 'West Street', 'broken', '-110,25 -65,0 -12,0'),
  street('2', 'High Street', 'broken', '12,0 88,0'),
  street('3', 'Mill Road', 'broken', '112,0 160,0 195,-35'),
  street('4', 'Station Road', 'broken', '-25,-85 0,-50 0,-12'),
  street('5', 'Hill Road', 'solid', '0,12 0,60 -35,140 50,140'),
  street('6', 'Vineyard Lane', 'broken', '50,140 145,140 100,65 100,12'),
])

/** A profile through [s, z] points, level at each. */
function profile(id: string, points: (length: number) => [number, number][]): ActionCall[] {
  const { length } = roadById(doc, id)!
  const knots = points(length)
  const records = knots.slice(1).map(([end, to], i) => {
    const [s, from] = knots[i]!
    return element('elevation', { s, ...ease(from, to, end - s) })
  })
  return [inRoad(id, element('elevationProfile', {}, records))]
}

function inRoad(id: string, node: XmlNode): ActionCall {
  const xml = writeElement(node, { newline: '', indent: '', spaceBeforeSlash: false }, '')
  return { action: 'add-element', in: { element: 'road', id }, xml }
}

doc = applyActions(doc, [
  ...profile('5', (length) => [
    [0, 0],
    [LEVEL_APPROACH, 0],
    [length, HILL],
  ]),
  ...profile('6', (length) => [
    [0, HILL],
    [Math.round(length) - LEVEL_APPROACH, 0],
    [length, 0],
  ]),
  { action: 'link-roads', from: roadEnd('5 end'), to: roadEnd('6 start') },
  junction('100', 'Market Cross', '1 end', '4 end', '2 start', '5 start'),
  junction('200', 'Mill Corner', '2 end', '3 start', '6 end'),
])

writeFileSync(new URL('../resources/examples/hillside.xodr', import.meta.url), textOf(doc))
