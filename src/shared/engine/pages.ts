import type { Finding } from '../finding'

export type Page = readonly Finding[]
