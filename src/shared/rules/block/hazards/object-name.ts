import { isSpeedSignName } from '../../../model/objects'
import { quoted } from '../../words'
import { objectsIn } from './contents'
import { hazard, original, type Sighting } from './hazard'

/** The names of speed signs from which CARLA can parse a number. */
const WITH_SPEED = /^[Ss]peed_(STATIC.\s*[+-]?\.?\d|(?!.*STATIC)\s*[+-]?\.?\d)/

export const objectName = hazard({
  name: 'object-name',
  title: 'An object with a name that means something',
  help: 'CARLA makes a speed sign of an object whose name starts with "Speed_", a stencil of one that holds "Stencil_", and a crosswalk of one that holds "crosswalk". The fix keeps the old name in user data.',
  severity: 'error',
  needs: 'roadside',
  *find(subject) {
    for (const { node, name, type, outlines } of objectsIn(subject)) {
      const see = (variant: string, fact: string, renamed: string): Sighting => ({
        variant,
        node,
        attribute: 'name',
        fact: `is named ${quoted(name)}, ${fact}`,
        mend: { title: 'Spell the name otherwise', values: { name: renamed }, add: original(node, 'name') },
      })
      if (type === 'crosswalk') continue
      if (/crosswalk/i.test(name)) {
        // Exporters give a crosswalk no type, or that of a road mark.
        if (!outlines.length && !['', 'none', '-1', 'roadMark'].includes(type))
          yield see('crosswalk', `but is of type ${quoted(type)}`, name.replace(/(cross)(walk)/gi, '$1-$2'))
      } else if (isSpeedSignName(name) && !WITH_SPEED.test(name))
        yield see('speed', 'which does not go on with a number', name.replace('_', '-'))
      else if (name.indexOf('Stencil_') > 0)
        yield see('stencil', 'which holds "Stencil_"', name.replaceAll('Stencil_', 'Stencil-'))
    }
  },
})
