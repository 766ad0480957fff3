import { hoverAt } from '../../../../shared/language/hover'
import { monaco } from '../monaco'
import { fromPosition, toMonaco } from '../ranges'
import { shownDoc } from '../shown'
import { disposing, plain } from './support'

export function offerHovers(): () => void {
  return disposing(
    monaco.languages.registerHoverProvider('xml', {
      provideHover(_, position) {
        const hover = hoverAt(shownDoc(), fromPosition(position))
        if (!hover) return undefined
        const { range, title, facts, help, reading } = hover
        const heading = [`**${plain(title)}**`, ...facts.map(plain)].join(' · ')
        const contents = [`${heading}\n\n${plain(help)}`, ...(reading ? [`**Here:** ${plain(reading)}`] : [])]
        return { range: toMonaco(range), contents: contents.map((value) => ({ value })) }
      },
    }),
  )
}
