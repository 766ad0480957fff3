// What Go to offers for a latitude and a longitude.
import { loadProjections, projectionOf } from '../../../shared/export/projections'
import type { MapDocument } from '../../../shared/document/document'
import { pastedDegrees } from '../../../shared/language/pasted-degrees'
import type { PastedPoint } from '../../../shared/language/pasted-points'
import { geoReferenceOf } from '../../../shared/model/header-offset'
import { orReason, Refusal } from '../../../shared/refusal'
import type { Editor } from '../../editor/editor'
import type { Choice } from '../../ui/popups'
import { roughOutlineOf } from '../../viewport/extent'

/** Metres from a road, within which a reading of the numbers is the likely one. */
const NEAR = 50_000

function pointAt(doc: MapDocument, latitude: number, longitude: number): PastedPoint {
  const [x, y] = projectionOf(doc).project(longitude, latitude) ?? []
  if (x === undefined || y === undefined) throw new Refusal("That place lies outside the map's projection.")
  return { x, y }
}

/** Puts them before or after `others`, which read the query as x and y. */
export function withDegreeChoices(
  editor: Editor,
  query: string,
  others: Choice[],
  goTo: (point: PastedPoint) => void,
): Choice[] {
  const { doc } = editor
  const pasted = pastedDegrees(query)
  if (!pasted || (pasted.bare && !geoReferenceOf(doc))) return others
  const [[x0, y0] = [0, 0]] = roughOutlineOf(doc, 0)
  const reading = (latitude: number, longitude: number, detail: string): { choice: Choice; isNear: boolean }[] => {
    if (Math.abs(latitude) > 90 || Math.abs(longitude) > 180) return []
    const point = orReason(() => pointAt(doc, latitude, longitude))
    const choose = async (): Promise<void> => {
      await loadProjections()
      editor.notices.sayingRefusal(() => goTo(pointAt(doc, latitude, longitude)))
    }
    const label = `latitude ${Number(latitude.toFixed(8))}, longitude ${Number(longitude.toFixed(8))}`
    return [
      {
        choice: { label, detail, choose },
        isNear: typeof point !== 'string' && Math.hypot(point.x - x0, point.y - y0) < NEAR,
      },
    ]
  }
  const stated = reading(pasted.latitude, pasted.longitude, 'this place on the Earth')
  const swapped = stated[0]?.isNear
    ? []
    : reading(pasted.longitude, pasted.latitude, 'the two swapped, which lies by this map')
  const likely = [...swapped, ...stated].filter(({ isNear }) => isNear).map(({ choice }) => choice)
  const unlikely = stated.filter(({ isNear }) => !isNear).map(({ choice }) => choice)
  return [...likely, ...(pasted.bare ? others : []), ...unlikely]
}
