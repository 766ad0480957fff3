import { inForce } from '../../../geometry/cubic'
import { covers, numberOr } from '../../../model/lane-records'
import { drivesTowards, isDrivable, lanesOf } from '../../../model/lanes'
import { governsTraffic, signalKind } from '../../../model/signals'
import { children } from '../../../xml/node'
import { signalsAndReferencesIn } from './contents'
import { hazard, type Mend } from './hazard'

export const signalValidity = hazard({
  name: 'signal-validity',
  title: "A signal's lanes are left to the reader",
  help: 'Without a `<validity>`, a signal is for the lanes that its orientation faces. CARLA gives "+" the positive lanes instead, which under right-hand traffic are the oncoming ones, and esmini the negative lanes, which are under left-hand traffic. CARLA also stops the vehicles of any driving lane for which a pedestrian light is valid.',
  severity: 'error',
  needs: 'roadside',
  *find(subject) {
    const { rule, sections } = subject.road!
    const stating: Mend = {
      title: 'State the lanes',
      call: (paths) => ({ action: 'state-validities', in: subject.ref, paths }),
    }
    for (const node of sections.length ? signalsAndReferencesIn(subject) : []) {
      const validities = children(node, 'validity')
      const [forWalkers, governs] = [
        signalKind(node) === 'pedestrian-light',
        node.name !== 'signal' || governsTraffic(node),
      ]
      const section = inForce(sections, numberOr(node, 's', 0))!
      if (!validities.length) {
        const { orientation } = node.attrs
        const isDirected = orientation === '+' || orientation === '-'
        const traffic = lanesOf(section).filter(({ type }) => isDrivable(type))
        const facesNone =
          isDirected &&
          traffic.length > 0 &&
          !traffic.some((lane) => drivesTowards(lane, rule, orientation === '+' ? 'end' : 'start'))
        if (facesNone && !forWalkers) {
          // Stating its lanes would switch off what may only have the wrong orientation.
          const mend = {
            title: 'Turn it to the traffic',
            choice: true,
            values: { orientation: orientation === '+' ? '-' : '+' },
          }
          if (governs)
            yield {
              variant: `unstated-${rule}`,
              node,
              fact: 'has no <validity>, and faces away from all traffic',
              mend,
            }
          continue
        }
        const variant = forWalkers ? 'pedestrian-light' : governs && isDirected ? `unstated-${rule}` : 'unstated'
        yield {
          variant,
          node,
          fact: `${forWalkers ? 'is a pedestrian light, and ' : ''}has no <validity>`,
          mend: stating,
        }
        continue
      }
      const valid = lanesOf(section).filter(({ id }) => validities.some((each) => covers(each, id)))
      const driven = valid.find(({ type }) => type === 'driving')
      if (forWalkers && driven) {
        const mend = { ...stating, title: 'Make it valid for the pavements', setAside: validities }
        yield {
          variant: 'pedestrian-light',
          node,
          fact: `is a pedestrian light that is valid for lane ${driven.id}`,
          mend,
        }
      }
      if (governs && valid.length && !driven)
        yield { variant: 'no-driving-lane', node, fact: 'is valid for no lane of type "driving"' }
    }
  },
})
