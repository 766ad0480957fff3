// What is written on the map and under it: ids, findings and a scale bar.
import type { Finding, Point } from '../../finding'
import { plus, scaled } from '../../geometry/vector'
import { pushTo } from '../../lists'
import type { BlockMesh } from '../../mesh/block-mesh'
import type { Meshes } from '../format'
import { FONT, INK, LETTER, line, MARGIN, safe, tag, WIDTH, type Sheet } from './sheet'

const CENTRED = { 'text-anchor': 'middle' }
const COLOURS = { error: '#c62828', warning: '#a86400', info: '#1f62b5' }
const ROW = 1.5 * FONT
const MAX_LISTED = 25
const MAX_LABEL = 24

/** The longest round length that is at most `most` metres, for a scale bar. */
export function roundLength(most: number): { metres: number; label: string } {
  const power = 10 ** Math.floor(Math.log10(most))
  const metres = Number((power * ([5, 2].find((times) => times * power <= most) ?? 1)).toPrecision(1))
  return { metres, label: metres < 1000 ? `${metres} m` : `${metres / 1000} km` }
}

/** A bar of a round length, and which way the map's axes point. Its middle is at the height y. */
export function scaleBar({ scale }: Sheet, y: number): string {
  const { metres, label } = roundLength(WIDTH / 5 / scale)
  const stroke = { fill: 'none', stroke: INK, 'stroke-width': 1.2 }
  const right = WIDTH - MARGIN - 6
  return tag(
    'g',
    { id: 'scale' },
    [
      tag('path', { d: `M${MARGIN} ${y - 4}v8h${metres * scale}v-8`, ...stroke }),
      line(MARGIN + metres * scale + 8, y, label),
      tag('path', { d: `M${right} ${y + 9}v-18m-4 6l4-6l4 6`, ...stroke }),
      line(right - 14, y, 'N', CENTRED),
    ].join(''),
  )
}

/** Junctions come first, and connecting roads last. A label that would cover another is left out. */
export function labels(sheet: Sheet, meshes: Meshes): string {
  const all = [...meshes.values()]
  const members = new Map<string, BlockMesh[]>()
  for (const mesh of all) if (mesh.junction) pushTo(members, mesh.junction, mesh)
  const middle = (roads: BlockMesh[]): Point =>
    scaled(
      roads.map(({ origin }) => origin).reduce((a, b) => plus(a, b)),
      1 / roads.length,
    )
  const roads = all.filter(({ kind }) => kind === 'road').sort((a, b) => Number(!!a.junction) - Number(!!b.junction))
  const wanted = [
    ...Array.from(members, ([id, own]) => ({ text: `J ${id}`, point: middle(own), paper: INK, ink: '#fff' })),
    ...roads.map(({ id, origin }) => ({ text: id, point: origin, paper: '#fff', ink: INK })),
  ]
  const size = 0.85 * FONT
  const height = 1.3 * size
  const taken: { x: number; y: number; width: number }[] = []
  const drawn = wanted.map(({ text: whole, point, paper, ink }) => {
    const text = whole.length > MAX_LABEL ? `${whole.slice(0, MAX_LABEL - 1)}…` : whole
    const [x, y] = sheet.at(point)
    const width = (text.length * LETTER + 0.6) * size
    if (taken.some((each) => Math.abs(each.y - y) < height && Math.abs(each.x - x) < (each.width + width) / 2))
      return ''
    taken.push({ x, y, width })
    const box = {
      x: x - width / 2,
      y: y - height / 2,
      width,
      height,
      rx: 3,
      fill: paper,
      stroke: INK,
      'stroke-width': 0.5,
    }
    return tag('rect', box) + line(x, y, text, { fill: ink, 'font-size': size })
  })
  return tag('g', { id: 'ids', ...CENTRED }, drawn.join(''))
}

/** Numbered pins, and a list that starts at the height `top` and ends at `bottom`. */
export function findingNotes(
  sheet: Sheet,
  meshes: Meshes,
  findings: readonly Finding[],
  top: number,
): { markup: string; bottom: number } {
  const shown = (['error', 'warning'] as const).flatMap((wanted) =>
    findings.filter(({ severity }) => severity === wanted),
  )
  const badge = (x: number, y: number, { severity }: Finding, i: number): string =>
    tag('circle', { cx: x, cy: y, r: i < MAX_LISTED ? 9 : 3.5, fill: COLOURS[severity], stroke: '#fff' }) +
    (i < MAX_LISTED
      ? line(x, y, String(i + 1), { ...CENTRED, fill: '#fff', 'font-size': 11, 'font-weight': 'bold' })
      : '')

  const taken: [number, number][] = []
  const pins = shown.map((finding, i) => {
    const point = finding.points[0] ?? meshes.get(finding.place.key)?.origin
    if (!point) return ''
    const [own, y] = sheet.at(point)
    let x = own
    if (i < MAX_LISTED) {
      const isTaken = ([otherX, otherY]: [number, number]): boolean => Math.hypot(otherX - x, otherY - y) < 17
      while (taken.some(isTaken)) x += own < WIDTH / 2 ? 18 : -18
      taken.push([x, y])
    }
    return tag('g', {}, tag('title', {}, safe(finding.message)) + badge(x, y, finding, i))
  })

  let y = top
  const list = shown.slice(0, MAX_LISTED).map((finding, i) => {
    const mark = badge(MARGIN + 9, y, finding, i)
    return (
      mark +
      wrapped(finding.message)
        .map((text) => line(MARGIN + 26, (y += ROW) - ROW, text))
        .join('')
    )
  })
  const rest = shown.length - MAX_LISTED
  if (rest > 0 || !shown.length)
    list.push(line(MARGIN, (y += ROW) - ROW, rest > 0 ? `And ${rest} more.` : 'No errors or warnings.'))
  return { markup: tag('g', { id: 'findings' }, pins.reverse().join('') + list.join('')), bottom: y - ROW / 2 }
}

function wrapped(text: string): string[] {
  const letters = Math.floor((WIDTH - 2 * MARGIN - 26) / (0.5 * FONT))
  return (
    text
      .replace(/\s+/g, ' ')
      .match(new RegExp(`\\S.{0,${letters}}(?= |$)|\\S{1,${letters}}`, 'gu'))
      ?.slice(0, 4) ?? ['']
  )
}
