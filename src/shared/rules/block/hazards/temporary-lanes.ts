import { children } from '../../../xml/node'
import { hazard } from './hazard'

export const temporaryLanes = hazard({
  name: 'temporary-lanes',
  title: 'A temporary layer of lanes',
  help: "Readers from before 1.9 expect one `<lanes>` in a road. Only the map's author can say whether the roadworks or the permanent lanes are the ones to drive on.",
  severity: 'error',
  *find(subject) {
    const layers = subject.road?.temporary ? children(subject.root, 'lanes') : []
    const node = layers.find(({ attrs }) => attrs.layer === 'temporary')
    if (!node || layers.length < 2) return
    const first = node === layers[0]
    yield {
      variant: first ? 'first' : 'second',
      node,
      attribute: 'layer',
      who: subject.name,
      fact: `has temporary lanes ${first ? 'before' : 'after'} its permanent ones`,
      mend: { title: 'Set the temporary lanes aside', choice: true, setAside: [node] },
    }
  },
})
