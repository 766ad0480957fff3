import MarkdownIt from 'markdown-it'

/** HTML, images and links stay text, so a lesson can neither run nor fetch anything. */
export const markdown = new MarkdownIt({ html: false }).disable(['image', 'link', 'autolink', 'reference'])
