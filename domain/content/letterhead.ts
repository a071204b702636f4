import { greetingFor, markdownWithName, withName } from '../mail/greeting.ts';
import {
  isRich,
  type Block,
  type Letterhead,
  type Message,
  type ShownBlock,
} from '../mail/message.ts';
import { picturePath, sizeOf, type Picture } from '../pictures/picture.ts';
import type { Needs } from '../ports.ts';
import { spellsName } from './logo.ts';

const ROOM = { width: 240, height: 48 };

function logoInMail(logo: Picture | null, baseUrl: string): Letterhead['logo'] {
  if (!logo) return { url: `${baseUrl}/logo.png`, alt: '', width: 40, height: 40, alone: false };
  const { width, height } = sizeOf(logo.id);
  const scale = Math.min(ROOM.width / width, ROOM.height / height);
  return {
    url: baseUrl + picturePath(logo.id, 'share'),
    alt: logo.alt,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
    alone: spellsName(logo),
  };
}

/** Made as a message leaves, so that no writer of mail has to think of it. */
export async function letterheadOf(
  ports: Needs<'content' | 'people' | 'deployment' | 'richText'>,
  { to, subject, body }: Pick<Message, 'to' | 'subject' | 'body'>,
): Promise<Letterhead> {
  const { content, people, deployment, richText } = ports;
  const firstName = (await people.findByEmail(to))?.firstName;
  function show(block: Block): ShownBlock {
    if (!isRich(block)) return block;
    const markdown = markdownWithName(block.markdown, firstName);
    return { markdown, ...richText.portable(markdown) };
  }
  const [first] = body;
  const opening = isRich(first) ? richText.firstParagraph(first.markdown) : first;
  return {
    subject: body.some(isRich) ? withName(subject, firstName) : subject,
    body: body.map(show),
    logo: logoInMail((await content.details()).logo, deployment.baseUrl),
    greeting: greetingFor(typeof opening === 'string' ? opening : '', firstName),
  };
}
