import type { FileRef } from '../../shared/host'

interface Content {
  bytes: Uint8Array
  stamp?: string
}

/** A file as a browser knows it. One that was uploaded or downloaded has no way back to the disk. */
export interface Place {
  ref: FileRef
  read?(): Promise<Content>
  /** Fails if the file has another stamp than the expected one. Resolves to its new stamp. */
  write?(bytes: Uint8Array, expectedStamp?: string): Promise<string | undefined>
  /** `null` if the file has gone. */
  stamp?(): Promise<string | null>
  handle?: FileSystemFileHandle
}

export interface ReadablePlace extends Place {
  read(): Promise<Content>
}

export const toBlob = (bytes: Uint8Array): Blob => new Blob([bytes as Uint8Array<ArrayBuffer>])

/** `crypto.randomUUID` is missing on a site served without TLS. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(3)).join('-')
