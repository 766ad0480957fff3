import type { Fix } from '../../../finding'
import { lanesOf, type LaneSection } from '../../../model/lanes'
import { isTrue } from '../../../model/reader'
import { metres, rounded, tidy } from '../../words'
import type { BlockRule } from '../rule'
import { fix, type Subject } from '../subject'
import { layersOf } from '../sides'
import { sectionName } from './words'

export const emptySection: BlockRule = {
  name: 'empty-section',
  title: 'Lane section of no length',
  help: "A lane section starts where the next one does, or at the road's end, so its lanes exist nowhere. It is an error beyond the end, since simulators link the next road to the last section.",
  severity: 'error',
  asam: ['road.lane_section.valid_length'],
  check(subject, report) {
    const { road, plan, tolerances } = subject
    if (!plan) return
    const length = Math.max(plan.length, road!.length)
    for (const { sections } of layersOf(road)) {
      sections.forEach((section, i) => {
        const { s, node } = section
        const next = sections[i + 1]
        // Each side may be redefined by a section of its own.
        if (s < length && (!next || next.s > s || isTrue(next.node.attrs.singleSide))) return
        const beyond = s - length > tolerances.gap
        const where = beyond
          ? `${metres(s - length)} beyond the road's end`
          : s < length
            ? 'as the next one does'
            : "at the road's end"
        report({
          message: `${sectionName(subject, section)} has no length: it starts at s = ${rounded(s)}, ${where}.`,
          measure: beyond ? { quantity: 'distance', value: s - length } : undefined,
          node,
          attribute: 's',
          severity: beyond ? 'error' : 'warning',
          variant: s > length ? 'beyond' : s < length ? 'repeated' : undefined,
          workaround: {
            title: 'Link the lanes past it, and set it aside',
            actions: [{ action: 'drop-empty-sections', road: road!.id }],
          },
          fixes: [
            ...(beyond ? ontoRoad(subject, sections, length) : []),
            ...(sections.length > 1 ? [fix('Remove the section', false, subject.remove(node))] : []),
          ],
        })
      })
    }
  },
}

/** Metres. */
const RESTORED_LENGTH = 1

/** The next road's lane links name the lanes of the last section, so removing one with other lanes would break them. */
function ontoRoad(subject: Subject, sections: LaneSection[], length: number): Fix[] {
  const [before, beyond] = [sections.findLast(({ s }) => s < length), sections.filter(({ s }) => s >= length)]
  const onward = (section: LaneSection): string =>
    lanesOf(section)
      .map(({ id, links }) => `${id}>${links.end.map((link) => link.id)}`)
      .join()
  if (!before || !subject.road!.links.end || onward(before) === onward(beyond.at(-1)!)) return []
  const each = Math.min(RESTORED_LENGTH, (length - before.s) / (beyond.length + 1))
  const starts = subject.setEach(beyond.map(({ node }, i) => [node, { s: tidy(length - (beyond.length - i) * each) }]))
  return [fix("Start the section before the road's end", false, starts)]
}
