import type { FileRef } from '../../shared/host'

/** A file as a browser knows it. One that was uploaded or downloaded has no way back to the disk. */
export interface Place {
  ref: FileRef
  write?: (bytes: Uint8Array) => Promise<void>
  handle?: FileSystemFileHandle
}

export interface ReadablePlace extends Place {
  read(): Promise<Uint8Array>
}

export const toBlob = (bytes: Uint8Array): Blob => new Blob([bytes as Uint8Array<ArrayBuffer>])

/** `crypto.randomUUID` is missing on a site served without TLS. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-')
