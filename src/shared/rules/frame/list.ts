import { entityNotRead } from './entity-not-read'
import { lateDeclaration } from './late-declaration'
import { noHeader } from './no-header'
import { notOpenDrive } from './not-opendrive'
import { rootAttribute } from './root-attribute'
import type { FrameRule } from './rule'
import { topLevel } from './top-level'
import { undecodable } from './undecodable'
import { xmlSyntax } from './xml-syntax'

export const FRAME_RULES: readonly FrameRule[] = [
  xmlSyntax,
  notOpenDrive,
  lateDeclaration,
  undecodable,
  entityNotRead,
  noHeader,
  rootAttribute,
  topLevel,
]
