import { APOLLO, isApolloRoad } from '../../../model/unread'
import type { BlockRule } from '../rule'

export const apolloDialect: BlockRule = {
  name: 'apollo-dialect',
  title: "A road in Apollo's dialect",
  help: "Baidu's Apollo uses OpenDRIVE's root and some of its names for another format, in which lane edges are lists of points. Such a road has no reference line, so it cannot be drawn, edited or exported. Convert the map to standard OpenDRIVE first.",
  severity: 'error',
  asam: [],
  needs: 'faults',
  check({ root, name }, report) {
    if (isApolloRoad(root)) report({ message: `${name} is in ${APOLLO}.`, node: root })
  },
}
