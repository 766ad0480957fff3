/** The host that the preload exposes, with what the context bridge cannot carry put right on this side of it. */
import type { Encode, Failure, FileRef, Host, Result } from '../../shared/host'
import { attempt } from '../../shared/host/common'
import { adoptingStored } from './stored-settings'

/** An error loses all but its message on the bridge, so an encoder's failure or cancel is kept here. */
async function keepingFailure(
  write: (watched: (encode: Encode) => Encode) => Promise<Result<FileRef>>,
): Promise<Result<FileRef>> {
  let failure: Failure | undefined
  const result = await write((encode) => async (name) => {
    const encoded = await attempt(async () => encode(name))
    if (encoded.ok) return encoded.value
    failure ??= encoded
    throw new Error(encoded.message)
  })
  return failure ?? result
}

export function bridgedHost(bridge: Host): Host {
  return {
    ...bridge,
    // A DataTransferItem cannot cross.
    openDropped: (file) => bridge.openDropped(file),
    save: (name, encode, stamp) => keepingFailure((watched) => bridge.save(name, watched(encode), stamp)),
    saveAs: (name, encode) => keepingFailure((watched) => bridge.saveAs(name, watched(encode))),
    exportFile: (name, encode, companions = []) =>
      keepingFailure((watched) =>
        bridge.exportFile(
          name,
          watched(encode),
          companions.map((companion) => ({ ...companion, encode: watched(companion.encode) })),
        ),
      ),
    settings: adoptingStored(bridge.settings),
  }
}
