import { entityNotRead } from './entity-not-read'
import { fileStorage } from './file-storage'
import { lateDeclaration } from './late-declaration'
import { noHeader } from './no-header'
import { notOpenDrive } from './not-opendrive'
import { rootAttribute } from './root-attribute'
import type { FileLevelRule } from './rule'
import { topLevel } from './top-level'
import { undecodable } from './undecodable'
import { xmlSyntax } from './xml-syntax'

export const FILE_LEVEL_RULES: readonly FileLevelRule[] = [
  xmlSyntax,
  notOpenDrive,
  lateDeclaration,
  undecodable,
  entityNotRead,
  noHeader,
  rootAttribute,
  topLevel,
  fileStorage,
]
