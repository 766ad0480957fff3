import { Refusal } from '../refusal'

export class LessonFault extends Refusal {
  constructor(
    readonly line: number,
    reason: string,
  ) {
    super(`Line ${line}: ${reason}`)
  }
}
