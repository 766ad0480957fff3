// Every rule has one example. Each file in examples/ exports some by default, under their rules' names.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { CheckOptions } from '../../src/shared/rules/rule'
import { swap } from '../support/tiny-map'

export interface Example {
  broken: string
  /** What the first fix of the rule's first finding gives, byte for byte, if it has one. */
  repaired: string
  /** The terms on which both are checked. `storage` holds for the broken map alone. */
  check?: CheckOptions
}

export type Examples = Record<string, Example>

/** A sound map, and the one replacement that breaks it. */
export function brokenBy(repaired: string, from: string | RegExp, to: string): Example {
  return { broken: swap(repaired, from, to), repaired }
}

export async function allExamples(): Promise<Examples> {
  const folder = join(import.meta.dirname, 'examples')
  const modules = await Promise.all(readdirSync(folder).map((name) => import(join(folder, name))))
  return Object.assign({}, ...modules.map((module) => module.default))
}
