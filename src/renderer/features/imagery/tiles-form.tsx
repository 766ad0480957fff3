import { loadProjections, projectionOf } from '../../../shared/export/projections'
import { tileAddresses } from '../../../shared/raster/map-tiles'
import { orReason } from '../../../shared/refusal'
import { typedNumber } from '../../controls/typed-number'
import type { Editor } from '../../editor/editor'
import { settings } from '../../host/settings'
import { TextForm } from '../../ui/text-form'
import { showLayer } from '../../viewport/settings'
import { imageryOf } from './imagery'
import { tileLayer } from './tile-layer'
import { COARSEST_ZOOM } from './tiles-in-view'

/** It only fills in the form. Tiles are fetched for no map until the user sends that. */
const lastTyped = settings('map-tiles', { address: '', credit: '', finestZoom: 19 })

const FINEST_ZOOM = 24

export async function showTilesForm(editor: Editor): Promise<void> {
  await loadProjections()
  if (editor.signal.aborted) return
  const projection = orReason(() => projectionOf(editor.doc))
  if (typeof projection === 'string')
    return editor.notices.say(`${projection} Edit › Set Projection gives it a place.`, 'refusal')
  const submit = ([address = '', credit = '', zoom = '']: string[]): string | undefined => {
    const [addressOf, finestZoom] = [orReason(() => tileAddresses(address)), typedNumber(zoom)]
    if (typeof addressOf === 'string') return addressOf
    if (!credit.trim()) return 'Type the credit that the provider asks for. It is shown with the tiles.'
    if (!(Number.isInteger(finestZoom) && finestZoom >= COARSEST_ZOOM && finestZoom <= FINEST_ZOOM))
      return `The finest zoom is a whole number from ${COARSEST_ZOOM} to ${FINEST_ZOOM}.`
    lastTyped.setState({ address, credit, finestZoom })
    imageryOf(editor).setState({ tiles: { addressOf, credit, finestZoom } })
    showLayer(tileLayer.id)
    return undefined
  }
  const { address, credit, finestZoom } = lastTyped.getState()
  editor.popups.showDialog(
    'Map Tiles',
    <TextForm
      verb="Show Tiles"
      width={520}
      help="Tiles are fetched from this address alone, whose server learns which places you look at. Mind its terms of use, also on tracing."
      fields={[
        { label: 'XYZ address', value: address, placeholder: 'https://…/{z}/{x}/{y}.png' },
        { label: 'Credit', value: credit, placeholder: '© …' },
        { label: 'Finest zoom', value: String(finestZoom) },
      ]}
      submit={submit}
    />,
  )
}
