import { expect, test } from 'vitest'
import { parseDocument, textOf } from '../../src/shared/document/document'
import { inlinePool } from '../../src/shared/engine/pool'
import { Judge } from '../../src/shared/lessons/judge'
import { readLesson } from '../../src/shared/lessons/read'
import { CHOICES } from './choices'
import { EXAMPLE } from './example'

const { map, tasks } = readLesson(EXAMPLE, CHOICES)
const changed = (old: string, now: string) => parseDocument(textOf(map).replace(old, now))

async function lack(condition: string, doc = map) {
  const lesson = readLesson(EXAMPLE.replace(/- measure.*\n.*/, `- ${condition}`), CHOICES)
  return (await new Judge(lesson.tasks, inlinePool).verdicts(doc))![0]
}

test.each([
  ['has: <road id="1"><width a="3.0"/></road>', undefined],
  ['has: <lane type="Sidewalk | Driving"><width a="..3"/></lane>', undefined],
  ['has: <lane id="0"><width/></lane>', 'There is no <width> in lane 0 with the values asked for.'],
  ['has: <controller id="2"><control/></controller>', 'There is no controller 2.'],
  ['has: <road name="0.."/>', 'Look at the name of <road>.'],
  ['has: <road id="1"><width sOffset="0" a="4"/></road>', 'Look at the a of <width> in road 1.'],
  ['has: <road id="1"><width sOffset="1" a="4"/></road>', 'There is no <width> in road 1 with the values asked for.'],
  ['has: <road id="1"><line/><arc/></road>', 'There is no <arc> in road 1 with the values asked for.'],
  ['{ has: <lane id="0"/>, count: 0 }', 'The map has 1 of <lane id="0">.'],
  ['{ has: <lane/>, count: 2 }', undefined],
  ['{ has: <line/>, count: 0 }', 'The map has 1 of <line>.'],
  ['measure: { road: 1, s: end, x: 50, y: 0, z: 0, hdg: 0 }', undefined],
  ['measure: { road: 1, s: 10, lane: -1, y: -1.5, mark: none, type: driving }', undefined],
  ['measure: { road: 1, s: 10, lane: -1, width: 3.5 }', 'At s = 10 on road 1, the width of lane -1 is 3 m.'],
  ['measure: { road: 1, s: 10, lane: 1, width: 3 }', 'At s = 10 on road 1, there is no lane 1.'],
  ['measure: { road: 1, s: 10, speed: 0.. }', 'At s = 10 on road 1, the speed limit is not stated.'],
  ['measure: { road: 1, s: 60, z: 0 }', 'Road 1 ends before s = 60.'],
  ['route: { from: 1:-1, to: 1:-1 }', undefined],
  ['no-route: { from: 1:-1, to: 2:1 }', 'There is no lane 1 of road 2 to drive on.'],
])('%s', async (condition, expected) => expect(await lack(condition)).toBe(expected))

test('a measure holds however the file says it', async () => {
  const border = changed('<width sOffset="0" a="3"', '<border sOffset="0" a="-4"')
  expect(await lack('measure: { road: 1, s: 10, lane: -1, width: 4 }', border)).toBeUndefined()
  const speed = changed('<planView>', '<type s="0" type="town"><speed max="10"/></type><planView>')
  expect(await lack('measure: { road: 1, s: 10, speed: 36 }', speed)).toBeUndefined()
})

test("a slip keeps the last task from ticking, unless the lesson's own map has its kind", async () => {
  const slipped = parseDocument(textOf(tasks[0]!.solution.after).replace('<planView>', '<note/><planView>'))
  const judge = new Judge(tasks, inlinePool)
  expect(await judge.verdicts(tasks[0]!.solution.after)).toEqual([undefined])
  expect(await judge.verdicts(slipped)).toEqual([expect.stringContaining('<note>')])
  const lenient = readLesson(EXAMPLE.replace('<planView>', '<note/><planView>'), CHOICES)
  expect(await new Judge(lenient.tasks, inlinePool).verdicts(slipped)).toEqual([undefined])
})

test('nothing is said of a half-typed map', async () => {
  const judge = new Judge(tasks, inlinePool)
  expect(await judge.verdicts(changed('<line/>', '<line'))).toBeUndefined()
  expect(await judge.verdicts(tasks[0]!.solution.after)).toEqual([undefined])
})

test("a solution keeps the learner's other edits, unless it does not fit their map", async () => {
  const judge = new Judge(tasks, inlinePool)
  const kept = await judge.solve(changed('x="0"', 'x="7"'), 0)
  expect([kept.own, textOf(kept.doc)]).toEqual([true, expect.stringMatching(/x="7".*a="3.75"/s)])
  for (const unfit of [changed('id="1"', 'id="2"'), changed('hdg="0"', 'hdg="north"'), changed('<line/>', '<line')]) {
    const { own, doc } = await judge.solve(unfit, 0)
    expect([own, textOf(doc)]).toEqual([false, textOf(tasks[0]!.solution.after)])
  }
})
