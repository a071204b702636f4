import type { Needs } from '../ports.ts';
import { isRich, type Letterhead } from './message.ts';

/** A message with its rich text rendered for a page of the site, under the heading of its subject. */
export const forPage = <Mail extends Letterhead>({ richText }: Needs<'richText'>, mail: Mail) => ({
  ...mail,
  body: mail.body.map((block) =>
    isRich(block) ? { ...block, ...richText.render(block.markdown, 3) } : block,
  ),
});
