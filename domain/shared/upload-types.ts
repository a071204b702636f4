import type { Needs } from '../ports.ts';
import type { Upload } from './ports.ts';
import { invalid, type Refusal } from './result.ts';

/**
 * What a file with each ending may turn out to be. Some are known only by their container, which is
 * `cfb` for an Office file with a password. Many programs export text as .doc and .xls.
 */
const contents = new Map(
  Object.entries({
    pdf: ['pdf'],
    docx: ['docx', 'zip', 'cfb'],
    xlsx: ['xlsx', 'zip', 'cfb'],
    pptx: ['pptx', 'zip', 'cfb'],
    doc: ['cfb', 'text'],
    xls: ['cfb', 'text'],
    ppt: ['cfb'],
    odt: ['odt', 'zip'],
    ods: ['ods', 'zip'],
    odp: ['odp', 'zip'],
    png: ['png', 'apng'],
    jpg: ['jpg'],
    jpeg: ['jpg'],
    gif: ['gif'],
    webp: ['webp'],
    mp3: ['mp3'],
    m4a: ['m4a', 'mp4'],
    mp4: ['mp4', 'm4v'],
    mov: ['mov'],
    txt: ['text'],
    csv: ['text'],
    md: ['text'],
  }),
);

const endingOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

/** Refuses a file that is not what the ending says. Any other ending passes unchecked. */
export async function refuseDisguised(
  { fileTypes }: Needs<'fileTypes'>,
  upload: Upload,
  ending = endingOf(upload.name),
): Promise<Refusal | null> {
  const expected = contents.get(ending);
  if (!expected) return null;
  const found = await fileTypes.of(upload.read());
  return expected.some((type) => found.includes(type))
    ? null
    : invalid('file', `That is not a real .${ending} file. Save it as one from its program.`);
}
