// A curve that lacks values takes them from the segments on either side.
import { wrapAngle } from '../../geometry/pose'
import { endPose, segmentPose } from '../../geometry/reference-line'
import type { Geometry } from '../../model/plan-view'
import { tidy } from '../../rules/words'
import { toNumber, type XmlNode } from '../../xml/node'
import { nodeAt, parentPath } from '../../xml/path'
import type { Remedy } from '../remedy'
import { errorsByRoad } from '../subject'

const POLYNOMIAL = ['aU', 'bU', 'cU', 'dU', 'aV', 'bV', 'cV', 'dV']

export const curves: Remedy = {
  name: 'curve',
  stage: 'values',
  rules: ['bad-value', 'missing-value'],
  *propose(at) {
    for (const [subject, errors] of errorsByRoad(at)) {
      for (const error of errors) {
        const { path } = error.place
        const [node, holder] = [path, parentPath(path)].map((each) => nodeAt(subject.root, each)!) as [XmlNode, XmlNode]
        if (holder.name !== 'geometry') continue
        const index = subject.root.children
          .flatMap(({ children }) => children)
          .filter(({ name }) => name === 'geometry')
          .indexOf(holder)
        const [before, after] = [-1, 1].map((step) =>
          subject.road!.geometries.find((each) => each.index === index + step),
        )
        const meant = meantValues(node, holder, before, after)
        const lacking = Object.entries(meant).filter(([name]) => Number.isNaN(toNumber(node.attrs[name])))
        if (!lacking.length || lacking.some(([, value]) => !Number.isFinite(value))) continue
        const values = Object.fromEntries(lacking.map(([name, value]) => [name, tidy(value)]))
        const isRangeless = node.name === 'paramPoly3' && node.attrs.pRange === undefined
        yield {
          cause: `${subject.name} ${path}`,
          title: `Complete the <${node.name}> of segment ${index} of ${subject.name}`,
          reason:
            node.name === 'paramPoly3'
              ? 'What is not given is that of a straight line of its length.'
              : 'With this curvature it runs on smoothly from its neighbours.',
          mends: [error],
          actions: [subject.set(node, { ...values, ...(isRangeless && { pRange: 'normalized' }) })],
        }
      }
    }
  },
}

function meantValues(curve: XmlNode, { attrs }: XmlNode, before?: Geometry, after?: Geometry): Record<string, number> {
  const length = toNumber(attrs.length)
  switch (curve.name) {
    case 'spiral':
      return { curvStart: before ? endPose(before).curvature : 0, curvEnd: after ? segmentPose(after, 0).curvature : 0 }
    case 'arc':
      return { curvature: after ? wrapAngle(after.hdg - toNumber(attrs.hdg)) / length : NaN }
    case 'paramPoly3':
      return {
        ...Object.fromEntries(POLYNOMIAL.map((name) => [name, 0])),
        bU: curve.attrs.pRange === 'arcLength' ? 1 : length,
      }
    default:
      return {}
  }
}
