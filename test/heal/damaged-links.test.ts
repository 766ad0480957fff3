import { expect, test } from 'vitest'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { textOf } from '../../src/shared/document/document'
import { movesBetween } from '../../src/shared/heal/moves'
import { seeded } from '../support/seeded'
import { healed, movementsIn } from './healed'

const SEEDS = Number(process.env.LANEWRIGHT_SEEDS ?? 12)
const MAPS = ['t-junction', 'crossroads', 'roundabout', 'highway-ramp'].map((name) => buildTemplate(name))

const DAMAGE: Record<string, [RegExp, (found: string) => string]> = {
  'no road link': [/<(predecessor|successor) elementType[^>]*>/g, () => ''],
  'dangling road link': [/elementId="\d+"/g, () => 'elementId="9999"'],
  'other contact point': [
    /contactPoint="\w+"/g,
    (found) => `contactPoint="${found.includes('start') ? 'end' : 'start'}"`,
  ],
  'no lane link': [/<(predecessor|successor) id[^>]*>/g, () => ''],
  'lane link to the other side': [/(?<=<(predecessor|successor) id=")-?\d+/g, (found) => String(-found)],
  'lane link to no lane': [/(?<=<(predecessor|successor) id="| from="| to=")-?\d+/g, () => '9'],
  'no connection': [/<connection [^]*?<\/connection>/g, () => ''],
  'connection from no road': [/incomingRoad="\d+"/g, () => 'incomingRoad="9999"'],
  'connection into no road': [/connectingRoad="\d+"/g, () => 'connectingRoad="9999"'],
  'no such parent junction': [/ junction="-?\d+"/g, () => ' junction="9999"'],
  'no junction': [/<junction [^]*?<\/junction>/g, () => ''],
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'damaged links are healed, and nothing moves: seed %i',
  async (seed) => {
    const random = seeded(seed)
    const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)]!
    const sound = pick(MAPS)
    let text = textOf(sound)
    const done = [1, 2, 3].map(() => {
      const [name, [pattern, change]] = pick(Object.entries(DAMAGE))
      const found = pick([...text.matchAll(pattern)])
      if (found) text = text.slice(0, found.index) + change(found[0]) + text.slice(found.index + found[0].length)
      return `${name} at ${found?.index}`
    })
    const { before, doc, left, titles } = await healed(text)
    const story = [...done, ...titles].join('; ')
    expect(
      left.map(({ finding, reason }) => `${finding.message} ${reason}`),
      story,
    ).toEqual([])
    expect(movementsIn(doc), story).toEqual(movementsIn(sound))
    expect(movesBetween(before, doc), story).toEqual([])
  },
  30_000,
)
