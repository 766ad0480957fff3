import { buildTemplate } from '../../src/shared/actions/templates/build'
import { textOf } from '../../src/shared/document/document'
import { readObjects } from '../../src/shared/model/objects'
import { readSignals } from '../../src/shared/model/signals'
import { errorsIn } from '../actions/authoring'
import { edited, roadIn } from '../support/edited'
import { expect, test } from '../support/editor'
import { viewportOf } from '../support/viewport'
import { save } from '../support/window'

test('lights are placed, moved, limited to a lane and grouped, and a crosswalk and a rail are laid', async ({
  page,
  openEditor,
}) => {
  const file = await openEditor(
    edited(textOf(buildTemplate('t-junction')), { action: 'add-lane', road: '1', lane: -2, follow: true }),
  )
  const view = viewportOf(page)
  const arm = (lane: number, s: number, across?: number) => ({ road: '1', lane, s, across })
  const choose = (name: string) =>
    page.getByRole('group', { name: 'Palette' }).getByRole('button', { name, exact: true }).click()
  const signals = async () => readSignals(roadIn(await save(page, file), '1').node)
  await view.drawn()
  await page.keyboard.press('7')
  await view.frame([arm(-1, 30), arm(-1, 80)])
  await page.keyboard.press('o')

  await choose('Traffic light')
  await view.click(arm(-1, 60))
  const [light] = await signals()
  expect(light).toMatchObject({ kind: 'traffic-light', s: 60, orientation: '+' })
  expect(light!.t).toBeLessThan(-6)

  await page.keyboard.press('Escape')
  const [handle] = (await view.figures()).handles
  await view.drag(handle!.point, arm(-2, 68, 1.2), { release: false })
  await page.keyboard.type('70')
  await page.keyboard.press('Enter')
  await page.mouse.up()
  expect((await signals())[0]).toMatchObject({ s: 70, t: light!.t })

  await view.hover(arm(1, 62))
  expect((await view.figures()).refusal).toContain('faces away')
  await view.click(arm(-2, 62))
  expect(await save(page, file)).toContain('<validity fromLane="-1" toLane="-1"')
  const chips = page.getByRole('group', { name: 'Applies to' })
  await chips.getByRole('button', { name: '-2' }).click()
  await expect(chips.getByRole('button', { pressed: true })).toHaveText(['-1', '-2'])

  const [first] = (await view.figures()).handles
  await choose('Traffic light')
  await view.click(arm(-1, 50))
  await page.keyboard.down('Shift')
  await view.click(first!.point)
  await page.keyboard.up('Shift')
  await page.getByRole('button', { name: 'Group 2 lights' }).click()
  let text = await save(page, file)
  expect(text.match(/<control /g)).toHaveLength(2)
  expect(text).toMatch(/<junction[^]*<controller id=[^]*<\/junction>/)

  const inspector = page.getByRole('region', { name: 'Inspector' })
  await inspector.getByLabel('Junction', { exact: true }).click()
  await page.keyboard.type('none')
  await page.keyboard.press('Enter')
  await expect(inspector.getByLabel('Junction', { exact: true })).toHaveText('none')
  await inspector.getByLabel('Controller', { exact: true }).selectOption('none')
  await inspector.getByLabel('Faces').selectOption('traffic against s')
  await expect(chips.getByRole('button', { pressed: true })).toHaveText(['1'])
  expect(await save(page, file)).not.toContain('<controller')

  await choose('Stop line')
  await view.click(arm(-1, 72))
  await choose('Crosswalk')
  await view.click(arm(-1, 76))
  await choose('Guard rail')
  await view.drag(arm(1, 35), arm(1, 55))
  await choose('Tree')
  await view.click(arm(-2, 40, 3))
  text = await save(page, file)
  const { node } = roadIn(text, '1')
  expect(readSignals(node).at(-1)).toMatchObject({ kind: 'stop-line', s: 72, orientation: '+' })
  expect(readObjects(node)).toMatchObject([
    { type: 'crosswalk', s: 76 },
    { type: 'barrier', s: 35, length: 20 },
    { type: 'tree', s: 40 },
  ])
  expect(readObjects(node).map(({ t }) => Math.sign(t))).toEqual([-1, 1, -1])
  expect(await errorsIn(text)).toEqual([])
})
