import { quoted } from '../../words'
import { signalsIn } from './contents'
import { hazard } from './hazard'

export const signalCatalogue = hazard({
  name: 'signal-catalogue',
  title: 'A type of signal that a reader does not act on',
  help: 'Each reader acts on a few types of the German catalogue and of the lights that OpenDRIVE numbers, whatever the country. The cases below are those types.',
  severity: 'warning',
  needs: 'roadside',
  *find(subject) {
    for (const node of signalsIn(subject)) {
      const { type } = node.attrs
      if (type) yield { variant: type, node, attribute: 'type', fact: `is of type ${quoted(type)}` }
    }
  },
})
