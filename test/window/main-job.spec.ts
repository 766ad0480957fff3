import { readFileSync } from 'node:fs'
import { changedLines } from '../support/edited'
import { expect, test } from '../support/editor'
import { hasShared, shared } from '../support/needs'
import { viewportOf } from '../support/viewport'
import { goAfter, save } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

// In each map: a driving lane of a road that has an arc and a road as its successor, and a connection of a junction.
const CASES = [
  {
    path: 'resources/examples/hillside.xodr',
    road: '5',
    lane: -1,
    s: 40,
    next: '6',
    junction: '100',
    from: '101',
    to: '102',
  },
  {
    path: shared('maps/opendrive-test-files/Town03.xodr'),
    road: '66',
    lane: -2,
    s: 40,
    next: '53',
    junction: '94',
    from: '95',
    to: '96',
  },
]

for (const { path, road, lane, s, next, junction, from, to } of CASES) {
  test(`edit ${path.split('/').at(-1)} in 3D and in XML, see its errors, and save it`, async ({ page, openEditor }) => {
    test.skip(!path.startsWith('resources') && !hasShared(), '../shared is missing')
    const file = await openEditor(path)
    const original = readFileSync(file, 'utf8')
    const roadStart = original.search(new RegExp(`<road [^>]*id="${road}"`))
    const { keyboard } = page
    const viewport = viewportOf(page)
    const verdict = page.getByTestId('verdict')
    const problems = page.getByRole('tree', { name: 'Problems' })
    const where = { road, lane, s }
    await viewport.frame([where], 60)
    const atFirst = (await verdict.textContent())!

    await test.step('click a lane and see its XML', async () => {
      await viewport.click(where)
      await expect(page.getByRole('navigation', { name: 'Breadcrumbs' })).toHaveText(
        new RegExp(`road ${road}.*lane ${lane}`),
      )
      await expect(page.locator('.view-lines').first()).toContainText(`<lane id="${lane}" type="driving"`)
    })

    await test.step("widen it with Follow off, and see one line and that road's mesh change", async () => {
      await page.getByRole('region', { name: 'Inspector' }).getByLabel('Follow').uncheck()
      await viewport.changedRoads()
      await page.getByLabel('Width', { exact: true }).click()
      await keyboard.type('4,75\n')
      expect(await viewport.changedRoads()).toEqual([road])
      expect(changedLines(original, await save(page, file))).toEqual([
        expect.stringMatching(/^- <width /),
        expect.stringMatching(/^\+ <width .* a="4.75"/),
      ])
    })

    await test.step('type a curvature and see the road bend and a gap appear', async () => {
      const widened = readFileSync(file, 'utf8')
      const [, start, curvature] = /<geometry s="([^"]*)"[^>]*>\s*<arc curvature="([^"]*)/.exec(
        widened.slice(roadStart),
      )!
      const onArc = { road, lane, s: Number(start) + 3 }
      const before = await viewport.point(onArc)
      await goAfter(page, widened, '<arc curvature="', roadStart)
      for (const _ of curvature!) await keyboard.press('Shift+ArrowRight')
      await keyboard.insertText('0.04')
      expect(await viewport.changedRoads()).toEqual([road])
      expect(await viewport.point(onArc)).not.toEqual(before)
      await page.getByLabel('Filter problems').fill('segment-gap')
      await expect(problems).toContainText(`road ${road}`)
      await expect(page.locator('.squiggly-error').first()).toBeAttached()
      await page.getByLabel('Filter problems').fill('')
    })

    await test.step('undo both', async () => {
      await keyboard.press('Control+z')
      await keyboard.press('Control+z')
      await expect(verdict).toHaveText(atFirst)
      expect(await save(page, file)).toBe(original)
    })

    await test.step('delete a link, see the error, and restore it in the inspector', async () => {
      await goAfter(page, original, '<successor ', roadStart)
      await keyboard.press('Control+Shift+K')
      await page.getByLabel('Filter problems').fill(`road-link-one-way ${road}`)
      await expect(problems).toContainText(new RegExp(`road ${next}\\b`, 'i'))
      await page.getByLabel('Successor').click()
      await expect(page.getByRole('option', { name: /^road/ }).first()).toContainText(`road ${next},`)
      await keyboard.press('Enter')
      await expect(verdict).toHaveText(atFirst)
      expect(await save(page, file)).toBe(original)
    })

    await test.step('change a connection, save, and compare the bytes', async () => {
      await keyboard.press('Control+p')
      await keyboard.type(`junction ${junction}\n`)
      await page
        .getByRole('region', { name: 'Connections' })
        .getByRole('button', { name: /^connection 0/ })
        .click()
      await page.getByLabel('Connecting road').click()
      await keyboard.type(`${to}\n`)
      await expect(verdict).not.toHaveText(atFirst)
      // Its lane links are paired again, so they are those of the other road's own connection.
      const connectionInto = (id: string) => new RegExp(`connectingRoad="${id}"[^]*?</connection>`)
      const expected = original.replace(connectionInto(from), () => connectionInto(to).exec(original)![0])
      expect(changedLines(expected, await save(page, file))).toEqual([])
      expect(readFileSync(file).equals(Buffer.from(expected))).toBe(true)
    })
  })
}

test('the XML follows a drag, and is never behind once it has the keys', async ({ page, openEditor }) => {
  const [{ path, road, lane, s }] = CASES
  await openEditor(path)
  const viewport = viewportOf(page)
  await viewport.frame([{ road, lane, s }], 60)
  await viewport.click({ road, lane, s })
  const lines = page.locator('.view-lines').first()
  const field = page.getByLabel('Width', { exact: true })
  const { x, y } = (await page.locator('label', { hasText: /^Width$/ }).boundingBox())!
  const scrubTo = async (pixels: number) => {
    const before = await field.inputValue()
    await page.mouse.move(x + pixels, y + 5, { steps: 4 })
    await expect(field).not.toHaveValue(before)
    return `a="${await field.inputValue()}"`
  }
  await page.mouse.move(x + 5, y + 5)
  await page.mouse.down()
  await expect(lines).toContainText(await scrubTo(40))

  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 1000)
  const latest = await scrubTo(80)
  await expect(lines).not.toContainText(latest)
  await page.locator('.native-edit-context, textarea.inputarea').focus()
  await expect(lines).toContainText(latest)
})
