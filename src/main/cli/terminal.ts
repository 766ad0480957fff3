/** Ends a command with exit status 2 and this one line. */
export class UsageError extends Error {}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

/** A map's text without the characters that would move a terminal's cursor or reorder a line. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    character === '\t' ? ' ' : escaped(character),
  )
}

/** JSON that is as safe on a terminal as it is in a file. */
export function json(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(
    /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g,
    printable,
  )
}

/** For output that is kept in a file: Windows PowerShell garbles all but ASCII when it redirects a program's output. */
export function asciiJson(value: unknown): string {
  return JSON.stringify(value).replace(/[\u007f-\uffff]/g, escaped)
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`)
}

export function say(message: string): void {
  process.stderr.write(`lanewright: ${printable(message)}\n`)
}

const PROGRESS_AFTER_MS = 500

/** Shows how far long work has come, on a terminal only, and clears the line when it is done. */
export function progress(label: string): (done: number, total: number) => void {
  const start = performance.now()
  return (done, total) => {
    if (!process.stderr.isTTY || performance.now() - start < PROGRESS_AFTER_MS) return
    process.stderr.write(`\r\x1b[K${done < total ? `${printable(label)} ${Math.floor((100 * done) / total)}%` : ''}`)
  }
}
