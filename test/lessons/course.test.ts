import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import * as library from '../../src/shared'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { Judge } from '../../src/shared/lessons/judge'
import { readLesson } from '../../src/shared/lessons/read'
import { checked } from '../support/findings'
import { CHOICES } from './choices'
import { WRONG_ANSWERS, type Change } from './wrong-answers'

const FILES = readdirSync('resources/lessons')

function changed(text: string, [within, old, now]: Change) {
  const at = text.indexOf(within)
  const result = text.slice(0, at) + text.slice(at).replace(old, now)
  expect(at >= 0 && result !== text, `${old} follows ${within}`).toBe(true)
  return result
}

test('there are fourteen lessons', () => expect(FILES).toHaveLength(14))

describe.each(FILES)('%s', (file) => {
  const read = () => readLesson(readFileSync(`resources/lessons/${file}`, 'utf8'), CHOICES)

  test('each task fails until its own solution, and holds from then on', async () => {
    const { map, tasks, targets } = read()
    expect(tasks.length).toBeGreaterThanOrEqual(2)
    expect(tasks.length).toBeLessThanOrEqual(4)
    const judge = new Judge(tasks, inlinePool, targets)
    for (const [solved, doc] of [map, ...tasks.map(({ solution }) => solution.after)].entries())
      expect(await judge.verdicts(doc), `after ${solved} solutions`).toEqual(
        tasks.map((_, i) => (i < solved ? undefined : expect.any(String))),
      )
  })

  test('every task has wrong answers, which it does not tick for, and whose fault it names', async () => {
    const { tasks, targets } = read()
    const judge = new Judge(tasks, inlinePool, targets)
    for (const [i, { solution, title }] of tasks.entries()) {
      expect(WRONG_ANSWERS[file]?.[i]?.length, title).toBeGreaterThan(0)
      for (const [what, says, ...changes] of WRONG_ANSWERS[file]![i]!) {
        await judge.verdicts(solution.before)
        const verdicts = await judge.verdicts(parseDocument(changes.reduce(changed, textOf(solution.after))))
        expect.soft(verdicts![i] ?? 'It ticks.', `${title}: ${what}`).toMatch(says)
      }
    }
  })

  test('a slip takes no earlier tick away', async () => {
    const { tasks, targets } = read()
    const judge = new Judge(tasks, inlinePool, targets)
    const { after } = tasks[0]!.solution
    await judge.verdicts(after)
    const verdicts = await judge.verdicts(parseDocument(textOf(after).replace('<planView>', '<planView><lanes/>')))
    expect(verdicts!.slice(0, 2)).toEqual([undefined, expect.stringContaining('<lanes>')])
  })

  test('the solved map has no error or warning', async () => {
    const { findings } = await checked(textOf(read().tasks.at(-1)!.solution.after))
    expect(findings.filter(({ severity }) => severity !== 'info').map(({ message }) => message)).toEqual([])
  })
})

describe('the commands that a lesson names do its tasks', () => {
  function taking(file: string) {
    const { map, tasks, targets } = readLesson(readFileSync(`resources/lessons/${file}`, 'utf8'), CHOICES)
    const judge = new Judge(tasks, inlinePool, targets)
    const ticks = async (each) => (await judge.verdicts(parseDocument(library.textOf(each))))!.map((lack) => !lack)
    return { start: library.openMap(textOf(map)), ticks }
  }

  test('Heal does one, with a larger limit the next, and leaves the last to a fix', async () => {
    const { start, ticks } = taking('13-healing.md')
    const first = await library.heal(start)
    expect(await ticks(first.map)).toEqual([true, false, false])
    const { map, findings } = await library.heal(first.map, { within: 2 })
    expect(await ticks(map)).toEqual([true, true, false])
    const { actions } = findings[0].fixes.find(({ title }) => title.includes('start of road 2'))
    expect(await ticks(library.applyActions(map, actions))).toEqual([true, true, true])
  })

  test('Convert does all three', async () => {
    const { start, ticks } = taking('14-simulator.md')
    expect(await ticks((await library.convert(start, { target: 'carla' })).map)).toEqual([true, true, true])
  })
})
