import { pushTo } from '../lists'
import { child, children, type XmlNode } from '../xml/node'
import { Reader, type Cubic } from './reader'

/** The `<shape>` records that share one s. In each cubic, `s` holds the record's t. */
export interface ShapeProfile {
  s: number
  records: Cubic[]
}

export interface Strip {
  id: number
  relative: boolean
  width: Cubic[]
  /** The constant, linear, quadratic and cubic factors, each along s. */
  factors: Cubic[][]
}

export interface LateralProfile {
  superelevation: Cubic[]
  crossfall: Record<'left' | 'right', Cubic[]>
  shapes: ShapeProfile[]
  surface: { tOffset: Cubic[]; strips: Strip[] } | undefined
  /** Whether the crossfall, shapes or surface give any height. Exporters often write a shape of zeros. */
  shaped: boolean
}

const hasValue = ({ a, b, c, d }: Cubic): boolean => !!(a || b || c || d)

const FLAT = readProfile(undefined, new Reader())

export function readLateralProfile(road: XmlNode, read: Reader): LateralProfile {
  const node = child(road, 'lateralProfile')
  return node?.children.length ? readProfile(node, read) : FLAT
}

function readProfile(node: XmlNode | undefined, read: Reader): LateralProfile {
  const crossfall = read.cubics(node, 'crossfall')
  const fall = (otherSide: string): Cubic[] => crossfall.filter((record) => record.node.attrs.side !== otherSide)
  const surface = child(node, 'crossSectionSurface')
  const superelevation = read.cubics(node, 'superelevation')
  const shapes = readShapes(node, read)
  return {
    superelevation,
    crossfall: { left: fall('right'), right: fall('left') },
    shapes,
    shaped: !!surface || crossfall.some(hasValue) || shapes.some(({ records }) => records.some(hasValue)),
    surface: surface && {
      tOffset: coefficients(surface, 'tOffset', read),
      strips: children(child(surface, 'surfaceStrips'), 'strip').map((strip) => ({
        id: read.integer(strip, 'id'),
        relative: strip.attrs.mode === 'relative',
        width: coefficients(strip, 'width', read),
        factors: ['constant', 'linear', 'quadratic', 'cubic'].map((name) => coefficients(strip, name, read)),
      })),
    },
  }
}

function readShapes(profile: XmlNode | undefined, read: Reader): ShapeProfile[] {
  if (!child(profile, 'shape')) return []
  const byS = new Map<number, Cubic[]>()
  for (const record of read.cubics(profile, 'shape', 't')) {
    const s = read.number(record.node, 's')
    if (!Number.isNaN(s)) pushTo(byS, s, record)
  }
  return Array.from(byS, ([s, records]) => ({ s, records })).sort((a, b) => a.s - b.s)
}

/** Unlike other cubics, these may leave out any term that is 0. */
function coefficients(parent: XmlNode, name: string, read: Reader): Cubic[] {
  const records = children(child(parent, name), 'coefficients').map((node): Cubic => {
    const term = (letter: string): number => read.optional(node, letter, 0)
    return { s: term('s'), a: term('a'), b: term('b'), c: term('c'), d: term('d'), node }
  })
  return records.sort((a, b) => a.s - b.s)
}
