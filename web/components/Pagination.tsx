import type { Paged } from '../../domain/shared/paging.ts';
import { ButtonLink } from './Button.tsx';
import { useAddressWith } from './query.ts';
import { Inline } from './Stack.tsx';
import { Text } from './Text.tsx';

interface PaginationProps {
  paged: Pick<Paged<unknown>, 'page' | 'hasMore'>;
  /** The query parameter, for a page with two lists. */
  param?: string;
  label?: string;
  /** The ids of the first and last rows, for a list that carries on from them instead of counting. */
  edges?: { before?: string; after?: string };
}

export function Pagination({ paged, param = 'page', label = 'Pages', edges }: PaginationProps) {
  const addressWith = useAddressWith();
  const { page, hasMore } = paged;
  if (page === 1 && !hasMore) return null;
  const start = { [param]: null, before: null, after: null };
  const link = (to: number, side: 'before' | 'after', text: string) => (
    <ButtonLink
      tone="secondary"
      size="sm"
      to={addressWith(
        to === 1 ? start : { ...start, [param]: String(to), [side]: edges?.[side] ?? null },
      )}
    >
      {text}
    </ButtonLink>
  );
  return (
    <nav aria-label={label}>
      <Inline justify="center" gap="md">
        {page > 1 && link(page - 1, 'before', 'Previous')}
        <Text size="sm" tone="muted">{`Page ${page}`}</Text>
        {hasMore && link(page + 1, 'after', 'Next')}
      </Inline>
    </nav>
  );
}
