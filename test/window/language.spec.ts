import { readFileSync } from 'node:fs'
import type { Page } from '@playwright/test'
import { expect, test } from '../support/editor'
import { cubic, lane, map, road, swap, tag } from '../support/tiny-map'
import { goAfter } from '../support/window'

const NAME = '[a](http://a.example) **b** <img src=x>'
const MAP = map(
  road('1', { segments: [[25 * Math.PI, 0.02]], to: '7 start', lanes: [lane(-1, { to: -1 })] }),
  swap(
    road('7', { at: [50, 50, Math.PI / 2], from: '1 end', lanes: [lane(-1, { from: -1 })] }),
    'id="7"',
    `id="7" name="${NAME.replace('<', '&lt;')}"`,
  ),
  road('8', { at: [50, 150, Math.PI / 2], from: '7 end' }),
)

/** Monaco notes a change of focus in a timer, and until then gives keys to the box that has closed. */
const focusNoted = (page: Page) => page.evaluate(() => new Promise((done) => setTimeout(done, 50)))

async function cursorAfter(page: Page, text: string, source = MAP) {
  await goAfter(page, source, text)
  await focusNoted(page)
}

async function saved(page: Page, file: string, expected: string) {
  await page.keyboard.press('Control+s')
  await expect.poll(() => readFileSync(file, 'utf8')).toBe(expected)
}

test('the XML pane completes, reads aloud, follows ids and formats', async ({ page, openEditor }) => {
  const file = await openEditor(MAP)
  const { keyboard } = page
  const lines = page.locator('.view-lines').first()
  const suggestion = page.locator('.suggest-widget.visible .monaco-list-row.focused')
  const crumbs = page.getByRole('navigation', { name: 'Breadcrumbs' })
  await expect(lines).toContainText('R 50 m left')
  await page.locator('.view-line').first().click()

  await test.step("a hover shows a map's text as text", async () => {
    await cursorAfter(page, 'elementId="')
    await keyboard.press('Control+k')
    await keyboard.press('Control+i')
    const hover = page.locator('.monaco-hover:visible')
    await expect(hover).toContainText(`road 7 “${NAME}”, 100 m long`)
    await expect(hover.locator('.hover-contents').locator('a, img')).toHaveCount(0)
    await keyboard.press('Escape')
  })

  await test.step('definition and rename', async () => {
    await expect(crumbs).toHaveText('road 1linksuccessor')
    await keyboard.press('F12')
    await expect(crumbs).toHaveText('road 7')
    await keyboard.press('F2')
    await expect(page.locator('input.rename-input')).toBeFocused()
    await keyboard.type('north\n')
    await expect(crumbs).toHaveText('road north')
    await saved(page, file, MAP.replaceAll('d="7"', 'd="north"'))
    await focusNoted(page)
    await keyboard.press('Control+z')
    await saved(page, file, MAP)
  })

  let text = MAP
  await test.step('a geometry starts at the last end, and a tag closes itself', async () => {
    await cursorAfter(page, '</planView>')
    await keyboard.type('\n<elevationProfile>')
    text = swap(text, '</planView>', '</planView>\n    <elevationProfile></elevationProfile>')
    await cursorAfter(page, '</geometry>')
    await keyboard.type('\n<geo')
    await expect(suggestion).toContainText('geometry line')
    await keyboard.type('\n12')
    await keyboard.press('Escape')
    await keyboard.press('Control+s')
    const added =
      /\n {6}<geometry s="78.539816" x="50" y="49.9999996\d*" hdg="1.57079632" length="12">\n {8}<line\/>\n {6}<\/geometry>/
    await expect.poll(() => readFileSync(file, 'utf8')).toMatch(added)
    expect(readFileSync(file, 'utf8').replace(added, '')).toBe(text)
    text = readFileSync(file, 'utf8')
  })

  await test.step('an attribute leads on to its values', async () => {
    await cursorAfter(page, 'junction="-1"')
    await keyboard.type(' ru')
    await expect(suggestion).toContainText('rule')
    await keyboard.press('Enter')
    await expect(suggestion).toContainText('RHT')
    await keyboard.press('Enter')
    await saved(page, file, (text = swap(text, 'junction="-1"', 'junction="-1" rule="RHT"')))
  })

  await test.step('format, hints and folding', async () => {
    await cursorAfter(page, '<link>', text)
    await keyboard.press('Delete')
    await saved(page, file, swap(text, '<link>\n', '<link>'))
    await keyboard.press('Alt+Shift+F')
    await saved(page, file, text)
    await keyboard.press('Control+Shift+P')
    await keyboard.type('Hints in the XML\n')
    await expect(lines).not.toContainText('R 50 m left')
    await page.locator('.view-line', { hasText: '<planView>' }).first().click()
    await keyboard.press('Control+Shift+[')
    await expect(lines).not.toContainText('curvature')
  })

  await test.step('references', async () => {
    await cursorAfter(page, 'elementId="')
    await keyboard.press('Shift+F12')
    await expect(page.getByPlaceholder('2 references to road 7')).toBeFocused()
    await page.getByRole('option', { name: 'road 8 elementId of <predecessor>' }).click()
    await expect(crumbs).toHaveText('road 8linkpredecessor')
  })

  await test.step('the right-click menu hides the text behind it', async () => {
    await page.locator('.view-line', { hasText: '<planView>' }).first().click({ button: 'right' })
    await expect(page.getByRole('menuitem', { name: 'Find References' })).toBeVisible()
    await expect(page.locator('.monaco-menu-container > .monaco-scrollable-element')).toHaveCSS(
      'background-color',
      /^rgb\(/,
    )
  })
})

test('a point picked in the picture is explained, and its steps light the XML', async ({ page, openEditor }) => {
  const profiles = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 2), cubic('elevation', { s: 90 }, 2, 0.1))
  await openEditor(map(road('1', { profiles, lanes: [lane(1, { width: 20 }), lane(-1, { width: 20 })] })))
  const stage = page.getByRole('application', { name: 'Map' })
  const steps = page.getByRole('list', { name: 'Steps' })
  await expect(async () => {
    await stage.hover()
    await expect(page.locator('footer')).toContainText('lane', { timeout: 500 })
  }).toPass()
  await stage.click({ button: 'right' })
  await page.getByRole('menuitem', { name: 'Explain This Point' }).click()
  await expect(steps).toContainText('z = 2 m')
  // The pointed t, not a lane's middle.
  await expect(page.getByRole('textbox', { name: 't', exact: true })).not.toHaveValue(/^-?10$/)

  await page.getByRole('combobox', { name: 'Lane', exact: true }).selectOption('-1')
  await steps.getByRole('button', { name: /Elevation/ }).click()
  await page.getByRole('slider').press('End')
  await expect(steps).toContainText('2 + 0.1·10')
  await expect(steps.getByRole('button', { name: /Result/ })).toContainText('x = 100 m, y = -10 m, z = 3 m')
  const topOf = async (selector: string) => (await page.locator(selector).first().boundingBox())?.y
  await expect.poll(() => topOf('.xml-lit')).toBe(await topOf('.view-line:has-text("90")'))
})

test('typing on reaches a road that is too far to be listed at first', async ({ page, openEditor }) => {
  const others = Array.from({ length: 600 }, (_, i) => road(`r${i}`, { at: [200 * (i + 1), 0] }))
  const text = map(road('1', { to: 'r start' }), ...others)
  await openEditor(text)
  const suggestion = page.locator('.suggest-widget.visible .monaco-list-row.focused')
  await page.locator('.view-line').first().click()
  await cursorAfter(page, 'elementId="r', text)
  await page.keyboard.press('Control+Space')
  await expect(suggestion).toContainText('r0')
  await page.keyboard.type('599')
  await expect(suggestion).toContainText('r599')
})

test('an export opens at its first road, with its noise dimmed and its indent kept', async ({ page, openEditor }) => {
  const licence = `<!--\n${'The terms of use go on for some time, and then for some more.\n'.repeat(60)}-->\n`
  const text = swap(MAP, '<OpenDRIVE>', `${licence}<OpenDRIVE>`)
    .replace(/^ +/gm, (indent) => indent + indent)
    .replace(/(?<= (?:[a-dsxy]|length|sOffset)=")[^"]+/g, (value) => Number(value).toExponential(16))
  await page.setViewportSize({ width: 1280, height: 720 })
  const file = await openEditor(text)
  const lines = page.locator('.view-line')
  await expect(lines.filter({ hasText: '<road id="1"' })).toBeInViewport()
  await expect(lines.filter({ hasText: '≈ 78.5398' }).first()).toBeVisible()

  await cursorAfter(page, '<width', text)
  const wrapped = lines.filter({ hasText: 'a="3.5' }).first()
  await expect(wrapped.locator('.xml-noise').first()).toHaveText(/^000/)
  expect(await wrapped.textContent()).toMatch(/^\s{24}a=/)
  await page.keyboard.type(' ')
  await saved(page, file, swap(text, '<width', '<width '))
})
