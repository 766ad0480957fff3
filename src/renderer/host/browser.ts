import type { Encode, FileRef, Host, OpenedFile } from '../../shared/host'
import { attempt, kindOf, mapKindsFor, MAPS_TO_OPEN, windowTitle } from '../../shared/host/common'
import { droppedPlace, handlePlace, pickToOpen, pickToSave, type MayPick } from './local-files'
import type { Place, ReadablePlace } from './place'
import { recentHandles, rememberHandle } from './recent-handles'
import { isServed, servedCopies, servedFile, servedSettings } from './served'
import { storedCopies } from './stored-copies'
import { adoptingStored, storedSettings } from './stored-settings'

export function createBrowserHost(): Host {
  const served = servedFile()
  const offered = new Map<string, Place>()
  let current: Place | undefined
  let unsaved = false
  let servedWaits = true
  let servedAccepted = false
  let mayPick: MayPick = async () => true

  addEventListener('beforeunload', (event) => {
    if (unsaved) event.preventDefault()
  })

  async function open(place: ReadablePlace): Promise<OpenedFile> {
    const content = await place.read()
    offered.set(place.ref.id, place)
    return { ...place.ref, ...content }
  }

  async function makeCurrent(place: Place | undefined): Promise<void> {
    current = place
    servedAccepted ||= place !== undefined && place === served
    if (place?.handle) await rememberHandle({ id: place.ref.id, handle: place.handle })
  }

  async function recentPlaces(): Promise<ReadablePlace[]> {
    const places = (await recentHandles()).map(({ id, handle }) => handlePlace(handle, id))
    return served && servedAccepted ? [served, ...places] : places
  }

  async function saveAs(suggestedName: string, encode: Encode): Promise<FileRef> {
    const place = await pickToSave(suggestedName, mapKindsFor(suggestedName), encode, mayPick)
    offered.set(place.ref.id, place)
    if (!place.ref.unconfirmed) await makeCurrent(place)
    return { ...place.ref, stamp: (await place.stamp?.()) ?? undefined }
  }

  return {
    kind: 'browser',
    async onFile(listener) {
      if (!served || !servedWaits) return
      servedWaits = false
      listener(await attempt(() => open(served)))
    },
    pickMap: () => attempt(async () => open(await pickToOpen(MAPS_TO_OPEN))),
    openDropped: (file, item) => attempt(async () => open(await droppedPlace(file, item))),
    recentFiles: async () => (await recentPlaces()).map(({ ref }) => ref),
    openRecent: (id) =>
      attempt(async () => {
        const place = (await recentPlaces()).find(({ ref }) => ref.id === id)
        if (!place) throw new Error('That file is no longer among the recent ones.')
        return open(place)
      }),
    setCurrentFile: (id) => makeCurrent(id === null ? undefined : offered.get(id)),
    currentStamp: () => attempt(async () => (await current?.stamp?.()) ?? null),
    readCurrent: () =>
      attempt(async () => {
        if (!current?.read) throw new Error('The map has no file.')
        return { ...current.ref, ...(await current.read()) }
      }),
    save: (suggestedName, encode, stamp) =>
      attempt(async () => {
        if (!current?.write) return saveAs(suggestedName, encode)
        const { ref, write } = current
        return { ...ref, stamp: await write(await encode(ref.name), stamp) }
      }),
    saveAs: (suggestedName, encode) => attempt(() => saveAs(suggestedName, encode)),
    exportFile: (suggestedName, encode, companions) =>
      attempt(async () => (await pickToSave(suggestedName, [kindOf(suggestedName)], encode, mayPick, companions)).ref),
    pickFile: (kind) =>
      attempt(async () => {
        const place = await pickToOpen(kind)
        return { name: place.ref.name, bytes: (await place.read()).bytes }
      }),
    // Each start of the server may have another port, and with it another storage.
    copies: isServed() ? servedCopies : storedCopies,
    settings: isServed() ? adoptingStored(servedSettings) : storedSettings,
    setTitle(name, edited) {
      unsaved = edited
      document.title = windowTitle(name, edited)
    },
    // A page cannot put off its own closing; `beforeunload` makes the browser ask instead.
    onCloseRequest() {},
    onClickNeeded(ask) {
      mayPick = ask
    },
  }
}
