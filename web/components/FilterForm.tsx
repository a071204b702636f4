import { Search } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Form as RouterForm } from 'react-router';
import { screenOnly } from '../theme/tokens.css.ts';
import { Button } from './Button.tsx';
import { classes } from './classes.ts';
import { FormContext } from './form-state.ts';
import { layout } from './Form.css.ts';
import { useQuery } from './query.ts';

interface FilterFormProps {
  label: string;
  submit?: string;
  children: ReactNode;
}

/** A search or filter. Its fields show the page's query. */
export function FilterForm({ label, submit = 'Search', children }: FilterFormProps) {
  const id = useId();
  const query = useQuery();
  const values = Object.fromEntries([...query.keys()].map((name) => [name, query.getAll(name)]));
  const entered = query.size > 0 ? { values, errors: [] } : null;
  return (
    <RouterForm
      role="search"
      aria-label={label}

      className={classes(layout.inline, screenOnly)}
    >
      <FormContext value={{ id, entered, posting: null }}>{children}</FormContext>
      <Button type="submit" tone="secondary" icon={submit === 'Search' ? Search : undefined}>
        {submit}
      </Button>
    </RouterForm>
  );
}
