import type { Lane, LaneSection } from '../../../model/lanes'
import type { Subject } from '../subject'

export function sectionName(subject: Subject, { index }: LaneSection): string {
  return `section ${index} of ${subject.name}`
}

/** "lane -1 of road 12", with the section where there are several. */
export function laneName(subject: Subject, section: LaneSection, { id }: Lane): string {
  return `lane ${id} of ${subject.road!.sections.length > 1 ? sectionName(subject, section) : subject.name}`
}
