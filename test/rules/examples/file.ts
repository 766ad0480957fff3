import { map, mapOfRevision, road, swap } from '../../support/tiny-map'
import { brokenBy, type Examples } from '../example'

const plain = map(road('1'))
const named = swap(plain, 'id="1"', 'id="1" name="Mühlweg"')
const licensed = swap(plain, '<OpenDRIVE>', '<!-- Our licence -->\n<OpenDRIVE>')

export default {
  'apollo-dialect': brokenBy(plain, /<planView>[^]*<\/planView>([^]*?)<width/, '$1<pointSet/><width'),
  'entity-not-read': brokenBy(plain, /<OpenDRIVE>/, '<!DOCTYPE OpenDRIVE [<!ENTITY more SYSTEM "more.xml">]>$&&more;'),
  'include-not-read': brokenBy(plain, '</road>', '<include file="more.xml"/></road>'),
  'late-declaration': brokenBy(licensed, /^(.*\n)(.*\n)/, '$2$1'),
  'no-header': brokenBy(mapOfRevision(4, road('1')), /\n.*<header.*/, ''),
  'not-opendrive': brokenBy(plain, /OpenDRIVE>/g, 'OpenDrive>'),
  revision: brokenBy(plain, 'revMinor="7"', 'revMinor="1.7"'),
  'root-attribute': brokenBy(plain, '<OpenDRIVE>', '<OpenDRIVE version="1.7">'),
  'top-level': brokenBy(plain, /(<\/?)road\b/g, '$1Road'),
  undecodable: brokenBy(named, 'ü', '\ufffd'),
  'xml-syntax': brokenBy(plain, '</planView>', '</planview>'),
} satisfies Examples
