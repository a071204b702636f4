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
}

export function Pagination({ paged, param = 'page', label = 'Pages' }: PaginationProps) {
  const addressWith = useAddressWith();
  const { page, hasMore } = paged;
  if (page === 1 && !hasMore) return null;
  const link = (to: number, text: string) => (
    <ButtonLink tone="secondary" size="sm" to={addressWith(param, to === 1 ? null : String(to))}>
      {text}
    </ButtonLink>
  );
  return (
    <nav aria-label={label}>
      <Inline justify="center" gap="md">
        {page > 1 && link(page - 1, 'Previous')}
        <Text size="sm" tone="muted">{`Page ${page}`}</Text>
        {hasMore && link(page + 1, 'Next')}
      </Inline>
    </nav>
  );
}
