// OpenDRIVE groups lights but gives no timing. Here the controllers of a junction get green in turn.
import { parseBlock, type Block } from '../document/block'
import { blocksNamed, type MapDocument } from '../document/document'
import { children, toNumber, type XmlNode } from '../xml/node'

/** For each junction its phases, and for each phase the ids of its signals. */
export type SignalPlan = string[][][]

const GREEN_SECONDS = 7
const AMBER_SECONDS = 2
const PHASE_SECONDS = 10

export function signalPlan(doc: MapDocument): SignalPlan {
  const inside = (block: Block, name: string): XmlNode[] => children(parseBlock(block).root, name)
  const signals = new Map(
    blocksNamed(doc, 'controller').map((block) => [
      block.id,
      inside(block, 'control').flatMap(({ attrs }) => attrs.signalId ?? []),
    ]),
  )
  const sequence = ({ attrs }: XmlNode): number => toNumber(attrs.sequence) || 0
  const junctions = blocksNamed(doc, 'junction')
    .filter(({ text }) => text.includes('controller'))
    .map((block) =>
      inside(block, 'controller')
        .sort((a, b) => sequence(a) - sequence(b))
        .map(({ attrs }) => attrs.id),
    )
  const listed = new Set(junctions.flat())
  const loners = [...signals.keys()].filter((id) => !listed.has(id)).map((id) => [id])
  return [...junctions, ...loners].map((ids) => ids.map((id) => signals.get(id) ?? []))
}

/** By signal id. */
export function lightsAt(plan: SignalPlan, seconds: number): Map<string, 'red' | 'amber' | 'green'> {
  const into = seconds % PHASE_SECONDS
  const colour = into < GREEN_SECONDS ? 'green' : into < GREEN_SECONDS + AMBER_SECONDS ? 'amber' : 'red'
  const colours = new Map<string, typeof colour>(plan.flat(2).map((id) => [id, 'red']))
  for (const phases of plan) {
    // A controller by itself is red for a phase too.
    const active = phases[Math.floor(seconds / PHASE_SECONDS) % Math.max(2, phases.length)]
    for (const id of active ?? []) colours.set(id, colour)
  }
  return colours
}
