import { roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { lane, map, road } from '../support/tiny-map'
import { viewportOf } from '../support/viewport'
import { save } from '../support/window'

test.use({ viewport: { width: 1280, height: 720 } })

test('the Link tool links ends that touch, bridges a gap, and relinks a lane', async ({ page, openEditor }) => {
  const lanes = [lane(-1), lane(-2)]
  const file = await openEditor(
    map(
      road('1', { segments: [30], lanes }),
      road('2', { at: [30, 0], segments: [30], lanes }),
      road('3', { at: [85, 25, Math.PI / 2], segments: [30], lanes }),
    ),
  )
  const viewport = viewportOf(page)
  const between = (id: string, s: number) => ({ road: id, lane: -1, s, across: 1 })
  await viewport.drawn()
  await page.keyboard.press('k')
  await viewport.hover(between('1', 15))
  await viewport.drag(between('1', 25), between('2', 5))
  await viewport.drag(between('2', 25), between('3', 5))
  await expect(page.getByTestId('verdict')).toHaveText(/0 errors\s+0 warnings/)
  let text = await save(page, file)
  expect(roadIn(text, '1').links.end).toMatchObject({ elementId: '2', contactPoint: 'start' })
  expect(roadIn(text, roadIn(text, '2').links.end!.elementId).links.end).toMatchObject({ elementId: '3' })

  await viewport.frame([between('2', 0)], 25)
  await viewport.hover(between('1', 20))
  await viewport.drag({ road: '1', lane: -1, s: 28.2 }, { road: '2', lane: -2, s: 1.8 })
  text = await save(page, file)
  expect(roadIn(text, '1').sections[0]!.right[0]!.links.end).toMatchObject([{ id: -2 }])
  await expect(page.getByTestId('verdict')).not.toContainText('0 errors')
})

test('the Junction tool joins three ends, and adds a U-turn and an arm', async ({ page, openEditor }) => {
  const arm = (id: string, hdg: number) =>
    road(id, {
      at: [-55 * Math.cos(hdg), -55 * Math.sin(hdg), hdg],
      segments: [40],
      lanes: [lane(2), lane(1), lane(-1), lane(-2)],
    })
  const file = await openEditor(map(arm('1', 0), arm('2', Math.PI / 2), arm('3', Math.PI), arm('4', -Math.PI / 2)))
  const viewport = viewportOf(page)
  const end = (id: string) => ({ road: id, lane: -1, s: 35, across: 0 })
  await viewport.drawn()
  await page.keyboard.press('7')
  await page.keyboard.press('j')
  for (const id of ['1', '2', '3']) await viewport.click(end(id))
  await page.keyboard.press('Enter')
  const { elementId: junction } = roadIn(await save(page, file), '1').links.end!
  expect(await viewport.selection()).toEqual([expect.stringContaining(`junction ${junction}`)])

  await page.keyboard.down('Shift')
  await viewport.click(end('4'))
  await page.keyboard.up('Shift')
  const before = await save(page, file)
  expect(roadIn(before, '4').links.end).toMatchObject({ elementId: junction })
  // Hundreds of lines have come in above the text that was in view.
  await expect(page.locator('.view-line', { hasText: '<junction' })).toBeInViewport()

  await viewport.click({ road: '1', lane: -1, s: 30 })
  await viewport.click({ road: '1', lane: 2, s: 30 })
  const connections = (text: string) => text.match(/incomingRoad="1"/g)!.length
  expect(connections(await save(page, file))).toBe(connections(before) + 1)
  await expect(page.getByTestId('verdict')).toHaveText(/0 errors\s+0 warnings/)

  // By a lane that leaves, which is all that an exit ramp has.
  await page.keyboard.press('Escape')
  await viewport.click({ road: '3', lane: 1, s: 30 })
  await page.getByRole('button', { name: 'Remove this arm' }).click()
  const without = await save(page, file)
  expect(roadIn(without, '3').links.end).toBeUndefined()

  await page.getByRole('button', { name: 'Lane', exact: true }).click()
  await page.getByText('Pocket', { exact: true }).click()
  const [, inside] = new RegExp(`<road [^>]*id="(\\d+)" junction="${junction}"`).exec(without)!
  await viewport.click({ road: inside!, lane: -1, s: 10 })
  await expect(page.getByText('lies inside a junction')).toBeVisible()
  expect(await save(page, file)).toBe(without)
})
