import type { Needs } from '../ports.ts';
import type { Upload } from './ports.ts';
import { invalid, type Refusal } from './result.ts';

/** What a file with each ending may turn out to be. Some are known only by their container. */
const contents = new Map(
  Object.entries({
    pdf: ['pdf'],
    docx: ['docx', 'zip'],
    xlsx: ['xlsx', 'zip'],
    pptx: ['pptx', 'zip'],
    doc: ['cfb'],
    xls: ['cfb'],
    ppt: ['cfb'],
    odt: ['odt'],
    ods: ['ods'],
    odp: ['odp'],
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

export const uploadEndings = [...contents.keys()];

const endingOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';

export const refuseEnding = ({ name }: Upload, endings: string[]) =>
  endings.includes(endingOf(name))
    ? null
    : invalid('file', `Choose a file that ends in .${endings.join(', .')}.`);

/** Refuses a file with another ending, or one that is not what its ending says. */
export async function refuseUpload(
  { fileTypes }: Needs<'fileTypes'>,
  upload: Upload,
  endings: string[],
): Promise<Refusal | null> {
  const refusal = refuseEnding(upload, endings);
  if (refusal) return refusal;
  const ending = endingOf(upload.name);
  const found = await fileTypes.of(upload.read());
  return contents.get(ending)?.some((type) => found.includes(type))
    ? null
    : invalid('file', `That is not a real .${ending} file. Save it again from its program.`);
}
