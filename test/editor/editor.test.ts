import { expect, test } from 'vitest'
import { isUnsaved } from '../../src/renderer/editor/state'
import { textOf } from '../../src/shared/document/document'
import { testEditor, testWindow } from '../support/test-editor'
import { map, road, swap } from '../support/tiny-map'

const [A, B] = [map(road('a')), map(road('b'))]
const widen = (editor, id = 'a') =>
  editor.edits.perform('Widen', [{ action: 'set-lane-width', road: id, section: 0, lane: -1, width: 4 }])

test('two editors in one process share nothing', async () => {
  const [one, two] = [await testEditor(A, 'road'), await testEditor(A)]
  await two.click([20, -2])
  two.press([20, -3.5], [20, -6])
  await one.click([0, 40])
  await one.click([80, 40])
  await one.keys('Enter')
  two.tools.end('finish')
  expect([one.steps(), one.editor.analysis.meshes.size, one.tools.tool.id]).toEqual([['Draw road'], 2, 'road'])
  expect([two.steps(), two.editor.analysis.meshes.size, two.tools.tool.id]).toEqual([
    ['Change lane width'],
    1,
    'select',
  ])
})

test('a map is unsaved in the very task of its edit, and not after undoing it', async () => {
  const editor = await testWindow({ a: A }).open('a')
  widen(editor)
  expect(isUnsaved(editor.state.getState())).toBe(true)
  editor.edits.undo()
  expect(isUnsaved(editor.state.getState())).toBe(false)
})

test('a half-typed road keeps its last good mesh, and typing shares one history with actions', async () => {
  const { editor, text, errors } = await testEditor(A)
  const [mesh] = editor.analysis.meshes.values()
  const start = { line: A.split('\n').findIndex((line) => line.includes('<lanes>')) + 1, column: 1 }
  editor.edits.type([{ range: { start, end: start }, text: '<' }])
  await editor.analysis.update()
  expect(errors()).not.toEqual([])
  expect([...editor.analysis.meshes.values()][0]).toBe(mesh)
  expect(widen(editor)).toBeTypeOf('string')
  editor.edits.undo()
  expect([text(), widen(editor)]).toEqual([A, undefined])
})

test("a save that waits while another map opens does not write to that map's file", async () => {
  const files = { a: A, b: B }
  const { workbench, open } = testWindow(files)
  const first = await open('a')
  widen(first)
  const closing = workbench.show({ ...first.state.getState().file, ref: { id: 'b', name: 'b', stamp: B } })
  const [saved] = await Promise.all([first.saving.save(), closing])
  expect([saved, files]).toEqual([false, { a: A, b: B }])
})

test('a change on disk is not saved over unasked', async () => {
  const files = { a: A }
  const { open, asked } = testWindow(files)
  const editor = await open('a')
  widen(editor)
  const theirs = (files.a = swap(A, 'id="a"', 'id="a" name="theirs"'))
  for (const [answer, expected] of [
    ['cancel', theirs],
    ['save', textOf(editor.doc)],
  ]) {
    const saving = editor.saving.save()
    await expect.poll(asked).toMatchObject({ title: expect.stringContaining('Overwrite') })
    asked().answer(answer)
    await saving
    expect(files.a).toBe(expected)
  }
})

test('unsaved work has a recovery copy until it is given up', async () => {
  const { open, copies, asked } = testWindow({ a: A, b: B })
  widen(await open('a'))
  await expect.poll(() => [...copies.values()].join(), { timeout: 30_000 }).toMatch(/a=."4."/)
  const opening = open('b')
  await expect.poll(asked).toBeDefined()
  asked().answer('discard')
  expect(textOf((await opening).doc)).toBe(B)
  await expect.poll(() => copies.size).toBe(0)
})
