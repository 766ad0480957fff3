import { readdirSync, readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { textOf } from '../../src/shared/document/document'
import type { Task } from '../../src/shared/lessons/lesson'
import { readLesson } from '../../src/shared/lessons/read'
import { CHOICES } from '../lessons/choices'
import { expect, test } from '../support/editor'
import { map, road, swap } from '../support/tiny-map'
import { goAfter, save } from '../support/window'

const MAP = swap(map(road('1')), 'id="1"', 'id="1" name="old"')

/** Monaco indents and closes quotes only once it has coloured the line above, which it does while idle. */
const idle = (page: Page) =>
  page.evaluate(() => new Promise((done) => setTimeout(() => requestIdleCallback(done), 100)))

async function undoAll(page: Page) {
  const undo = page.getByRole('button', { name: 'Undo' }).first()
  while (await undo.isEnabled()) await page.keyboard.press('Control+z')
}

test('what is typed over a selection replaces it, with nothing added', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  for (const [old, now] of [
    ['<line/>', '<arc curvature="0.01"/>'],
    ['"old"', '"new"'],
    ['"old"', '"+"'],
    ['"old"', "'a '"],
    ['old', "'t Hoekje"],
  ]) {
    await goAfter(page, MAP, old!)
    for (const _ of old!) await page.keyboard.press('Shift+ArrowLeft')
    await page.keyboard.type(now!)
    expect(await save(page, file)).toBe(swap(MAP, old!, now!))
    await undoAll(page)
  }
})

test('an end tag or a quote that was added is not doubled by typing it', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  const nested = '<userData><g><g></g></g></userData>'
  for (const [keys, result = keys] of [
    ['<objects></objects>'],
    ['<type s="0" type="town"><speed max="5"/></type>'],
    [nested],
    ['<objects>', '<objects></objects>'],
    ['<userData a="', '<userData a=""'],
    ['<objects>\n</objects>!', '<objects>\n    </objects>!'],
    ['<userData>\n<g/>\n</userData>!', '<userData>\n      <g/>\n    </userData>!'],
    ['<userData>\n<g/></userData>!', '<userData>\n      <g/></userData>!'],
  ]) {
    await goAfter(page, MAP, '</planView>')
    for (const line of keys!.split('\n')) {
      await idle(page)
      await page.keyboard.press('Enter')
      await idle(page)
      await page.keyboard.type(line)
    }
    expect(await save(page, file)).toBe(swap(MAP, '</planView>', `</planView>\n    ${result}`))
    await undoAll(page)
  }

  await goAfter(page, MAP, '</planView>')
  await page.keyboard.type('<objects></o')
  await expect(page.locator('.suggest-widget.visible .monaco-list-row.focused')).toContainText('objects')
  await page.keyboard.press('Enter')
  expect(await save(page, file)).toBe(swap(MAP, '</planView>', '</planView><objects></objects>'))
})

const squeezed = (text: string) => text.replace(/>\s+</g, '><').trim()

/** Each sample of a task, and each element that its solution adds, with the tag after which the solution writes. */
function samplesOf({ text, hint, solution }: Task) {
  const shown = [...`${text}\n${hint}`.matchAll(/```xml\n(.*?)\n```/gs)].map((match) => match[1]!)
  const added = solution.actions.flatMap(({ xml }) => (typeof xml === 'string' ? xml.replaceAll('><', '>\n<') : []))
  const [before, after] = [textOf(solution.before), textOf(solution.after)]
  const at = before.lastIndexOf('>', [...before].findIndex((character, i) => character !== after[i]) - 1) + 1
  return [...shown, ...added].map((sample) => ({ sample, before, at }))
}

for (const name of readdirSync('resources/lessons')) {
  const samples = readLesson(readFileSync(`resources/lessons/${name}`, 'utf8'), CHOICES).tasks.flatMap(samplesOf)
  if (samples.length)
    test(`every sample of ${name} can be typed key by key`, async ({ page, openEditor }) => {
      for (const { sample, before, at } of samples) {
        const file = await openEditor(before)
        await goAfter(page, before, before.slice(0, at))
        // Slowly enough for the completions to come up, which must not take a key.
        await page.keyboard.type(`\n${sample}\n`, { delay: 40 })
        expect(squeezed(await save(page, file))).toBe(squeezed(before.slice(0, at) + sample + before.slice(at)))
      }
    })
}

test('Ctrl+P goes to the position in a pasted line of a log', async ({ page, openEditor }) => {
  await openEditor(MAP)
  await expect(page.locator('.view-line').first()).toBeVisible()
  // Any field will do to get it onto the clipboard.
  await page.getByLabel('Filter problems').fill('12:03:44 vehicle 17 is stuck at Vector3D(x=40,5, y=−1,75, z=0,3)')
  await page.keyboard.press('Control+a')
  await page.keyboard.press('Control+x')
  for (const [down, place] of [
    [0, 'lane -1 of road 1, at s = 40.50, t = -1.75'],
    [1, 'lane 1 of road 1, at s = 40.50, t = 1.75'],
  ] as const) {
    await page.keyboard.press('Control+p')
    await page.keyboard.press('Control+v')
    if (down) await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
    await expect(page.getByText(place)).toBeVisible()
  }
})
