// A wanted value is a number, a range such as "3..4" or "3..", a text, or several of these between bars.
import { z } from 'zod'
import { toNumber } from '../../xml/node'

const SLACK = 1e-4

const plain = (text: string): string => text.trim().replace(/\s+/g, ' ').toLowerCase()

function rangeOf(choice: string): [number, number] | undefined {
  const [from, to = from, more] = choice.split('..').map((end) => end.trim())
  const range: [number, number] = [from ? toNumber(from) : -Infinity, to ? toNumber(to) : Infinity]
  return more === undefined && (from || to) && range[0] <= range[1] ? range : undefined
}

export function fits(wanted: string, value: string | number | undefined): boolean {
  if (value === undefined) return false
  const number = typeof value === 'number' ? value : toNumber(value)
  return wanted.split('|').some((choice) => {
    const range = rangeOf(choice)
    return range ? number >= range[0] - SLACK && number <= range[1] + SLACK : plain(choice) === plain(String(value))
  })
}

export const wantedText = z.string()

export const wantedNumber = z
  .union([z.number(), z.string()], 'write a number, or a range such as 3..4')
  .transform(String)
  .refine((wanted) => wanted.split('|').every(rangeOf), 'write a number, or a range such as 3..4')
