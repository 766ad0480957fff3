import { lanesIn } from './contents'
import { hazard } from './hazard'

export const leftHandRule = hazard({
  name: 'left-hand-rule',
  title: 'Left-hand traffic',
  help: 'A reader that ignores `rule` takes the negative lanes to run along s. The fix describes the same surface and traffic in those terms.',
  severity: 'error',
  *find(subject) {
    if (subject.road?.rule !== 'LHT' || !lanesIn(subject).length) return
    yield {
      variant: 'left',
      node: subject.root,
      attribute: 'rule',
      fact: 'has rule="LHT"',
      mend: { title: 'Describe the left-hand roads without the rule', call: () => ({ action: 'describe-right-hand' }) },
    }
  },
})
