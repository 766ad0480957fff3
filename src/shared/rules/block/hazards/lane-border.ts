import { lanesIn } from './contents'
import { hazard } from './hazard'

export const laneBorder = hazard({
  name: 'lane-border',
  title: 'A border in place of a width',
  help: 'Few readers know `<border>`. A lane that has no `<width>` then has no surface.',
  severity: 'error',
  *find(subject) {
    for (const { node, widths, borders } of lanesIn(subject)) {
      if (widths.length || !borders.length) continue
      yield {
        variant: 'border',
        node: borders[0]!.node,
        who: subject.describe(node),
        fact: 'has a <border> in place of a <width>',
        mend: {
          title: 'Write the borders as widths',
          call: () => ({ action: 'borders-to-widths', road: subject.road!.id }),
        },
      }
    }
  },
})
