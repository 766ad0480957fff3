import { rounded } from '../../words'
import { hazard } from './hazard'

/** Metres. From these on, a 32-bit float moves in steps of 1.6 cm, and of 12.5 cm. */
export const [COARSE_FLOAT, VERY_COARSE_FLOAT] = [2 ** 17, 2 ** 20]

export const farFromOrigin = hazard({
  name: 'far-from-origin',
  title: 'Far from the origin',
  help: 'Coordinates such as those of UTM are too large for a reader that keeps positions as 32-bit floats, which move in steps of 3 cm at x = 500,000 and of 0.5 m at y = 5,400,000.',
  severity: 'error',
  *find(subject) {
    const [first] = subject.road?.geometries ?? []
    const distance = first ? Math.max(Math.abs(first.x), Math.abs(first.y)) : 0
    if (distance < COARSE_FLOAT) return
    yield {
      variant: distance < VERY_COARSE_FLOAT ? 'far' : 'very-far',
      node: first!.node,
      who: subject.name,
      fact: `starts ${rounded(Math.hypot(first!.x, first!.y) / 1000)} km from the origin`,
      mend: { title: 'Move the origin to the map', call: () => ({ action: 'move-origin' }) },
    }
  },
})
