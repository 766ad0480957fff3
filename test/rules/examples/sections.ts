import { cubic, lane, map, road, section, tag } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const sections = (first: string[], second: string[]) =>
  map(road('1', { sections: [section(0, ...first), section(50, ...second)] }))
const [before, after] = [lane(-1, { to: -1 }), lane(-1, { from: -1 })]
const linked = sections([before], [after])
const opening = lane(-2, { width: false }, cubic('width', { sOffset: 0 }, 0, 0.07))
const hill = tag('elevationProfile', {}, cubic('elevation', { s: 0 }, 0, 0.02), cubic('elevation', { s: 50 }, 1))

export default {
  'profile-step': brokenBy(map(road('1', { profiles: hill })), 's="50" a="1"', 's="50" a="0"'),
  'section-gap': { broken: sections([before], [lane(-1, { from: -1, width: 3 })]), repaired: linked },
  'section-link-level': { broken: sections([before], [lane(-1, { from: -1, level: true })]), repaired: linked },
  'section-link-missing': { broken: sections([lane(-1)], [lane(-1)]), repaired: linked },
  'section-link-no-width': brokenBy(
    sections([before], [after, opening]),
    '<successor id="-1"/>',
    '<successor id="-1"/>\n              <successor id="-2"/>',
  ),
  'section-link-one-way': { broken: sections([before], [lane(-1)]), repaired: linked },
  'section-link-wrong': brokenBy(linked, '<successor id="-1"/>', '<successor id="-2"/>'),
} satisfies Examples
