const { npm_package_name: project, npm_lifecycle_event: script = '', INIT_CWD: folder } = process.env

/** Where the user typed `npm start` or `npm run dev`, which npm runs in the project's folder instead. */
export const TYPED_IN = project === 'lanewright' && ['start', 'dev'].includes(script) ? folder : undefined
