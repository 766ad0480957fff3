// The lessons that come with Lanewright, in the order of their files' numbers.
export interface CourseEntry {
  /** Links and the learner's progress hold it, so it never changes. */
  name: string
  title: string
  source: string
}

const FILES = import.meta.glob<string>('../../../../resources/lessons/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

export const COURSE: CourseEntry[] = Object.keys(FILES)
  .sort()
  .map((path) => ({
    name: /\/\d+-([^/]+)\.md$/.exec(path)![1]!,
    title: /^# (.+)/m.exec(FILES[path]!)![1]!,
    source: FILES[path]!,
  }))
