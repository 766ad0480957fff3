import { hoverAt } from '../../../../shared/language/hover'
import { monaco } from '../monaco'
import type { Pane } from '../pane'
import { plain } from './markdown'

export function offerHovers(pane: Pane): void {
  pane.own(
    monaco.languages.registerHoverProvider('xml', {
      provideHover(_, position) {
        const hover = hoverAt(pane.doc, pane.fromPosition(position))
        if (!hover) return undefined
        const { range, title, facts, help, reading } = hover
        const heading = [`**${plain(title)}**`, ...facts.map(plain)].join(' · ')
        const contents = [`${heading}\n\n${plain(help)}`, ...(reading ? [`**Here:** ${plain(reading)}`] : [])]
        return { range: pane.toMonaco(range), contents: contents.map((value) => ({ value })) }
      },
    }),
  )
}
