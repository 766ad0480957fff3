import { includeMessage, includesIn } from '../../../model/unread'
import type { BlockRule } from '../rule'

export const includeNotRead: BlockRule = {
  name: 'include-not-read',
  title: 'An included file that is not read',
  help: 'Lanewright keeps an `<include>` but never opens the file that it names. What that file holds is not checked, drawn or exported, and links to it look broken. Put its content in place of the `<include>`.',
  severity: 'warning',
  asam: [],
  check({ root }, report) {
    for (const node of includesIn(root)) report({ message: `${includeMessage(node)}.`, node })
  },
}
