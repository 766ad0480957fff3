import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { changedLines, edited } from '../support/edited'
import { expect, test } from '../support/editor'
import { cubic, lane, map, road, swap, tag } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { goAfter, save } from '../support/window'

test.use({ viewport: { width: 1400, height: 900 } })

const EXAMPLE = readFileSync('resources/examples/hillside.xodr', 'utf8')
const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0))
const PAIR = map(
  road('1', { segments: [50, 50], to: '2 start', profiles: hill, lanes: [lane(1, { to: 1 }), lane(-1, { to: -1 })] }),
  road('2', { at: [100, 0], from: '1 end', lanes: [lane(1, { from: 1 }), lane(-1, { from: -1 })] }),
)
const WHERE = { road: '1', lane: -1, s: 50 }

const inspector = (page: Page) => page.getByRole('region', { name: 'Inspector' })
const roadText = (text: string, id: string) => new RegExp(`<road id="${id}"[^]*?</road>`).exec(text)![0]

async function enter(page: Page, label: string, keys: string) {
  await inspector(page).getByLabel(label, { exact: true }).click()
  await page.keyboard.type(keys)
}

async function clickLane(page: Page, where = WHERE) {
  await viewportOf(page).frame([where], 60)
  await viewportOf(page).click(where)
}

test('the first steps: a typed width is followed, and opens gaps with Follow off', async ({ page, openEditor }) => {
  const file = await openEditor(EXAMPLE)
  const verdict = page.getByTestId('verdict')
  await clickLane(page, { road: '1', lane: -1, s: 20 })
  // On the way it is 0, and then 42 m wide.
  await enter(page, 'Width', '042')
  await page.keyboard.press('Backspace')
  await page.keyboard.type('.25\n')
  const call = { action: 'set-lane-width', road: '1', section: 0, lane: -1, width: 4.25 }
  expect(await save(page, file)).toBe(edited(EXAMPLE, { ...call, follow: true }))
  await expect(verdict).toContainText('0 errors')

  await page.keyboard.press('Control+z')
  await inspector(page).getByLabel('Follow').uncheck()
  await enter(page, 'Width', '4.25\n')
  expect(await save(page, file)).toBe(edited(EXAMPLE, call))
  await expect(verdict).toContainText(/[1-9]\d* errors?/)
})

const EDITS: Record<string, (page: Page) => Promise<void>> = {
  async 'a segment field'(page) {
    await goAfter(page, PAIR, '<geometry s="50')
    await enter(page, 'Heading', '-1\n')
  },
  async "a segment's own attribute"(page) {
    await goAfter(page, PAIR, '<geometry s="0')
    await enter(page, 'length', '48\n')
  },
  async "a width record's attribute"(page) {
    await goAfter(page, PAIR, '<width s')
    await enter(page, 'a', '3\n')
  },
  async 'a preset'(page) {
    await goAfter(page, PAIR, '<road i')
    await inspector(page).getByLabel('Preset', { exact: true }).selectOption({ label: 'Urban' })
  },
  async 'a plot grip'(page) {
    await clickLane(page)
    await page.getByRole('tab', { name: 'Profile' }).click()
    await page.getByRole('slider', { name: 'Elevation at s 100', exact: true }).focus()
    await page.keyboard.press('Shift+ArrowUp')
  },
  async "the handle on a lane's edge"(page) {
    await clickLane(page)
    await viewportOf(page).drag([50, -3.5, 0], [50, -4.5, 0])
  },
  async 'the Delete command'(page) {
    await clickLane(page)
    await page.keyboard.press('Delete')
  },
}

for (const [name, edit] of Object.entries(EDITS)) {
  test(`${name} follows only with Follow on`, async ({ page, openEditor }) => {
    const file = await openEditor(PAIR)
    const shapeOfNeighbour = async () => {
      await expect(page.getByRole('img', { name: 'Unsaved changes' })).toBeVisible()
      const withoutLinks = (text: string) => roadText(text, '2').replace(/\s*<link>[^]*?<\/link>/g, '')
      return changedLines(withoutLinks(PAIR), withoutLinks(await save(page, file)))
    }
    await edit(page)
    expect(await shapeOfNeighbour()).not.toEqual([])
    await expect(page.getByTestId('verdict')).toContainText('0 errors')

    await page.keyboard.press('Control+z')
    expect(await save(page, file)).toBe(PAIR)
    await inspector(page).getByLabel('Follow').uncheck()
    await edit(page)
    expect(await shapeOfNeighbour()).toEqual([])
  })
}

test('typing XML changes only what is typed', async ({ page, openEditor }) => {
  const file = await openEditor(PAIR)
  await goAfter(page, PAIR, 'a="3.5')
  await page.keyboard.type('5')
  expect(await save(page, file)).toBe(swap(PAIR, 'a="3.5"', 'a="3.55"'))
})

test('a half-typed value that takes the selected element away is not left behind', async ({ page, openEditor }) => {
  const text = map(road('1', { lanes: [lane(-1, {}, cubic('width', { sOffset: 50 }, 3.5))] }))
  const file = await openEditor(text)
  await goAfter(page, text, '<width sOffset="5')
  await enter(page, 'Width', '3.25')
  expect(await save(page, file)).toBe(map(road('1', { lanes: [lane(-1, { width: 3.25 })] })))
})

test('mending one value of a broken reference line moves no other segment', async ({ page, openEditor }) => {
  const good = map(road('1', { segments: [50, 50, 50] }))
  const broken = swap(good, 'x="50"', 'x="55"')
  const file = await openEditor(broken)
  await goAfter(page, broken, '<geometry s="50')
  await enter(page, 'x', '50.0\n')
  expect(await save(page, file)).toBe(good)
})
