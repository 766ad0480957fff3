import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { Judge } from '../../src/shared/lessons/judge'
import { readLesson } from '../../src/shared/lessons/read'
import { checked } from '../support/findings'
import { CHOICES } from './choices'

const FILES = readdirSync('resources/lessons')

test('there are twelve lessons', () => expect(FILES).toHaveLength(12))

describe.each(FILES)('%s', (file) => {
  const read = () => readLesson(readFileSync(`resources/lessons/${file}`, 'utf8'), CHOICES)

  test('each task fails until its own solution, and holds from then on', async () => {
    const { map, tasks } = read()
    expect(tasks.length).toBeGreaterThanOrEqual(2)
    expect(tasks.length).toBeLessThanOrEqual(4)
    const judge = new Judge(tasks, inlinePool)
    for (const [solved, doc] of [map, ...tasks.map(({ solution }) => solution.after)].entries())
      expect(await judge.verdicts(doc), `after ${solved} solutions`).toEqual(
        tasks.map((_, i) => (i < solved ? undefined : expect.any(String))),
      )
  })

  test('the solved map has no error or warning', async () => {
    const { findings } = await checked(textOf(read().tasks.at(-1)!.solution.after))
    expect(findings.filter(({ severity }) => severity !== 'info').map(({ message }) => message)).toEqual([])
  })
})
