import { Download, ExternalLink, FileText, Link2, Lock } from 'lucide-react';
import { openPath, type LibraryEntry } from '../../../../domain/library/item.ts';
import { Badge, ButtonLink, Row, Rows, VisuallyHidden } from '../../../components/index.ts';

type Entry = LibraryEntry & { open?: boolean };

function Action({ item: { id, title, ready, isLink, open = true } }: { item: Entry }) {
  if (!ready) return <Badge tone="caution">Not yet available</Badge>;
  if (!open) return <Badge icon={Lock}>Locked</Badge>;
  return (
    <ButtonLink
      href={openPath(id)}
      tone="secondary"
      size="sm"
      icon={isLink ? ExternalLink : Download}
    >
      {isLink ? 'Open' : 'Download'}
      <VisuallyHidden> {title}</VisuallyHidden>
    </ButtonLink>
  );
}

export const ItemRows = ({ items }: { items: Entry[] }) => (
  <Rows>
    {items.map((item) => (
      <Row
        key={item.id}
        icon={item.isLink ? Link2 : FileText}
        title={item.title}
        actions={<Action item={item} />}
      >
        {[item.description, item.ready && !item.isLink && item.content].filter(Boolean).join(' · ')}
      </Row>
    ))}
  </Rows>
);
