import { quoted } from '../../words'
import { hazard } from './hazard'
import { numbering } from './id-not-a-number'

const RESERVED = /[\s|\\'";,<>&]|^:/

export const idCharacter = hazard({
  name: 'id-character',
  title: 'An id with a reserved character',
  help: "The ids of roads and junctions become those of SUMO's edges and nodes. Those cannot hold a space, a quote, a comma or a few other marks, nor start with a colon.",
  severity: 'error',
  *find({ root }) {
    const { name, attrs } = root
    const found = RESERVED.exec(attrs.id ?? '')?.[0]
    if (!found || (name !== 'road' && name !== 'junction')) return
    const fact = `has ${found.trim() ? quoted(found) : 'a space'} in its id`
    yield {
      variant: name,
      node: root,
      attribute: 'id',
      who: `${name} ${quoted(attrs.id!)}`,
      fact,
      mend: numbering(name),
    }
  },
})
