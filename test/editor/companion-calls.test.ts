import { expect, test } from 'vitest'
import { subjectOf } from '../../src/renderer/editor/subject'
import { companionCalls } from '../../src/renderer/features/inspector/companion-calls'
import { applyActions } from '../../src/shared/actions/apply'
import { buildTemplate } from '../../src/shared/actions/templates/build'
import { blocksNamed, textOf } from '../../src/shared/document/document'

const doc = applyActions(buildTemplate('straight', { lanes: 2 }), [
  { action: 'place', item: 'stop', road: '1', s: 50 },
  { action: 'set-lane-speed', road: '1', section: 0, lane: -2, max: 30 },
])

/** The map's text after a field of the inspector is set. */
function set(path: string, name: string, value: string | number) {
  const subject = subjectOf(doc, { key: blocksNamed(doc, 'road')[0]!.key, path })!
  const call = { action: 'set-attributes', ...subject.target, values: { [name]: value } }
  return textOf(applyActions(doc, [call, ...companionCalls(subject, subject.node, name, value)]))
}
const limits = (text: string) => [...text.matchAll(/max="([^"]*)"/g)].map(([, max]) => max)

test("the lanes that repeat a road's limit change with it, and one with a limit of its own does not", () => {
  expect(limits(set('type/speed', 'max', 100))).toEqual(['100', '100', '100', '100', '30'])
  expect(limits(set('lanes/laneSection/left/lane[1]/speed', 'max', 100))).toEqual(['80', '100', '80', '80', '30'])
})

test('lanes lose the limit that they repeat when the road has none any more', () => {
  expect(limits(set('type/speed', 'max', 'no limit'))).toEqual(['no limit', '30'])
})

test('a signal that is turned governs the lanes that it now faces', () => {
  expect(set('signals/signal', 'orientation', '-').match(/<validity[^>]*>/g)).toEqual([
    '<validity fromLane="1" toLane="2"/>',
  ])
})
