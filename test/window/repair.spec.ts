import { readFileSync, writeFileSync } from 'node:fs'
import { edited } from '../support/edited'
import { expect, test } from '../support/editor'
import { map, road, swap } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { command, goAfter, save } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

const GOOD = readFileSync('resources/examples/hillside.xodr', 'utf8')
const BREAKS: [string | RegExp, string][] = [
  // A wrong contact point, a link to nothing, a missing side, a lane's sign, and a connection's wrong incoming road.
  ['elementId="6" contactPoint="start"', 'elementId="6" contactPoint="end"'],
  ['elementType="junction" elementId="100"', 'elementType="junction" elementId="999"'],
  [/\s*<predecessor elementType="road" elementId="3" contactPoint="\w+"\/>/, ''],
  ['<laneLink from="-1" to="-1"/>', '<laneLink from="1" to="-1"/>'],
  [/incomingRoad="6"/, 'incomingRoad="4"'],
]
const BROKEN = BREAKS.reduce((text, [from, to]) => swap(text, from, to), GOOD)

test('five broken links are mended, one by its light bulb and the rest by Fix all', async ({ page, openEditor }) => {
  const file = await openEditor(BROKEN)
  const verdict = page.getByTestId('verdict')
  const problems = page.getByRole('tree', { name: 'Problems' })
  await expect(verdict).toContainText('5 errors')

  await test.step('a problem is framed, and its fix previewed', async () => {
    const before = await viewportOf(page).camera()
    await problems.getByText('999').click()
    expect(await viewportOf(page).camera()).not.toEqual(before)
    await expect(page.locator('.view-lines').first()).toContainText('elementId="999"')
    await page.keyboard.press('Control+.')
    await expect(page.getByTestId('fix-preview')).toContainText('elementId="100"')
    await page.keyboard.press('Escape')
  })

  await test.step('the light bulb', async () => {
    await goAfter(page, BROKEN, 'elementId="6" contactPoint="')
    await page.keyboard.press('ArrowRight')
    await page.locator('.lightBulbWidget:visible, .codicon-gutter-lightbulb-auto-fix:visible').first().click()
    await expect(page.locator('.action-widget').first()).toContainText('start')
    await page.keyboard.press('Enter')
    await expect(verdict).toContainText('4 errors')
  })

  await test.step('Fix all is one undo step', async () => {
    await page.getByRole('button', { name: 'Fix all safe' }).click()
    await expect(page.getByRole('dialog')).toContainText('4 problems fixed')
    await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click()
    await expect(verdict).toContainText('4 errors')
    await page.keyboard.press('Control+Shift+Z')
    await expect(verdict).toContainText('0 errors')
    expect(await save(page, file)).toBe(GOOD)
  })

  await test.step('the repairs are saved as actions, which mend the next export', async () => {
    // A reload is no edit, and must not become the state that the actions start from.
    writeFileSync(file, swap(GOOD, 'Hillside', 'Touched'))
    await expect(page.getByText('was reloaded')).toBeVisible()
    const download = page.waitForEvent('download')
    await command(page, 'Save Edits as Actions')
    const actions = readFileSync(await (await download).path())
    expect(String(actions)).not.toContain('Touched')
    expect(edited(BROKEN, ...JSON.parse(String(actions)))).toBe(GOOD)

    const next = await openEditor(swap(BROKEN, 'Hillside', 'Again'))
    await expect(verdict).toContainText('5 errors')
    const chooser = page.waitForEvent('filechooser')
    await command(page, 'Replay Actions')
    await (await chooser).setFiles({ name: 'a.json', mimeType: 'application/json', buffer: actions })
    await expect(verdict).toContainText('0 errors')
    expect(await save(page, next)).toBe(swap(GOOD, 'Hillside', 'Again'))
  })
})

test('a problem is dismissed, a rule switched off, a tolerance set, and an older revision tried', async ({
  page,
  openEditor,
}) => {
  await openEditor(swap(swap(GOOD, 'x="0" y="12"', 'x="0.05" y="12"'), ...BREAKS[1]!))
  const problems = page.getByRole('tree', { name: 'Problems' })
  const dialog = page.getByRole('dialog')
  const errors = page.getByTestId('verdict')
  await problems.getByText('999').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Dismiss' }).click()
  await expect(problems.getByText('999')).toBeHidden()
  await page.getByRole('button', { name: '1 dismissed', exact: true }).click()
  await problems.getByText('999').click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Switch this rule off' }).click()
  await expect(errors).not.toHaveText(/0 errors\s+0 warnings/)

  await page.getByRole('button', { name: '1 rule off' }).click()
  await dialog.getByLabel('Gap', { exact: true }).fill('0,1')
  await page.keyboard.press('Enter')
  await expect(errors).toHaveText(/0 errors\s+0 warnings/)
  await dialog.getByLabel('Check as').selectOption('OpenDRIVE 1.4')
  await dialog.getByRole('button', { name: 'Done' }).click()
  await expect(problems).toContainText('1.4')
})

test('a malformed map opens at its fault, with its other roads drawn', async ({ page, openEditor }) => {
  const at = GOOD.lastIndexOf('<planView>')
  await openEditor(`${GOOD.slice(0, at)}<planView oops${GOOD.slice(at + '<planView>'.length)}`)
  await expect(page.getByText('This file is not well-formed XML')).toBeVisible()
  await expect(page.locator('.view-lines').first()).toContainText('oops')
  expect(await viewportOf(page).changedRoads()).toContain('1')
})

test('F8 keeps to the filter and goes on after a fix, and a dismissed error still counts as left', async ({
  page,
  openEditor,
}) => {
  const loose = (id: string, y: number) => road(id, { at: [0, y], to: '99 start' })
  const comma = swap(road('5', { at: [0, 200] }), 'a="3.5"', 'a="3,5"')
  const file = await openEditor(map(loose('1', 0), loose('11', 50), loose('111', 100), loose('4', 150), comma))
  const [verdict, filter] = [page.getByTestId('verdict'), page.getByLabel('Filter problems')]
  const current = page.locator('.finding[aria-selected=true]')
  const press = async (key: string, text: string) => {
    await page.keyboard.press(key)
    await expect(current).toContainText(text)
  }
  await expect(verdict).toContainText('5 errors')

  await press('F8', 'Road 1 names')
  await press('F8', 'Road 11 names')
  await page.keyboard.press('Control+.')
  await page.getByRole('menuitem', { name: 'Remove the successor' }).click()
  await expect(verdict).toContainText('4 errors')
  await press('F8', 'Road 111 names')
  await press('Shift+F8', 'Road 1 names')

  await filter.fill('road 4')
  await expect(page.locator('.finding')).toHaveCount(1)
  for (let i = 0; i < 2; i++) await press('F8', 'Road 4 names')

  await filter.fill('dangling')
  for (const left of [2, 1, 0]) {
    await page.locator('.finding').first().click({ button: 'right' })
    await page.getByRole('menuitem', { name: 'Dismiss this problem' }).click()
    await expect(page.locator('.finding')).toHaveCount(left)
  }
  await page.getByRole('button', { name: 'Fix all safe' }).click()
  await expect(page.getByRole('dialog')).toContainText('3 errors that you dismissed are still in the map.')
  await page.getByRole('button', { name: 'Done' }).click()
  await filter.fill('')
  await expect(page.getByText('apart from what you dismissed')).toBeVisible()
  await expect(verdict).toContainText('0 warnings, 3 dismissed')

  await filter.fill('dangling')
  await save(page, file)
  await command(page, 'Open the Example')
  await expect(filter).toHaveValue('')
})
