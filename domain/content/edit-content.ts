import { refuseBelow, type Actor } from '../accounts/actor.ts';
import type { Needs, NeedsOf } from '../ports.ts';
import { done, ok, type Result } from '../shared/result.ts';
import { audit, type Snapshot } from '../staff/audit.ts';
import { detailsInWords, difference, storyInWords } from './changes.ts';
import type { Details } from './details.ts';
import type { Story } from './story.ts';

export type ContentEditing = Needs<'content' | 'transaction'> & NeedsOf<typeof audit>;

export async function auditContent(
  ports: ContentEditing,
  actor: Actor,
  before: Snapshot,
  after: Snapshot,
) {
  const change = difference(before, after);
  const subject = {
    action: 'Changed the site’s content',
    subject: 'Site content',
    subjectId: 'content',
  };
  if (change) await audit(ports, actor, { ...subject, ...change });
}

export async function readContent(
  { content }: Needs<'content'>,
  actor: Actor,
): Promise<Result<{ details: Details; story: Story }>> {
  return (
    refuseBelow(actor, 'staff') ??
    ok({ details: await content.details(), story: await content.story() })
  );
}

export async function editDetails(
  ports: ContentEditing,
  actor: Actor,
  edits: Partial<Omit<Details, 'w9FileId'>>,
): Promise<Result> {
  return (
    refuseBelow(actor, 'staff') ??
    ports.transaction(async () => {
      const before = await ports.content.details();
      const after = { ...before, ...edits };
      await ports.content.saveDetails(after);
      await auditContent(ports, actor, detailsInWords(before), detailsInWords(after));
      return done;
    })
  );
}

export async function editStory(
  ports: ContentEditing,
  actor: Actor,
  edits: Partial<Story>,
): Promise<Result> {
  return (
    refuseBelow(actor, 'staff') ??
    ports.transaction(async () => {
      const before = await ports.content.story();
      const after = { ...before, ...edits };
      await ports.content.saveStory(after);
      await auditContent(ports, actor, storyInWords(before), storyInWords(after));
      return done;
    })
  );
}
