import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { usePayload } from '../app/page-context.ts';
import { useAddressWith, useQuery } from './query.ts';
import { Stack } from './Stack.tsx';
import * as styles from './Tabs.css.ts';
import { useHydrated } from './use-hydrated.ts';

interface Tab {
  id: string;
  label: ReactNode;
  content: ReactNode;
  /** The forms in this tab, which open it when the server refuses one. */
  form?: string | string[];
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** The query parameter that names the open tab, which is how tabs work without JavaScript. */
  param?: string;
}

function placeAfter(key: string, place: number, count: number) {
  const moves: Record<string, number> = {
    ArrowRight: (place + 1) % count,
    ArrowLeft: (place + count - 1) % count,
    Home: 0,
    End: count - 1,
    ' ': place,
  };
  return moves[key] ?? -1;
}

export function Tabs({ label, tabs, param = 'tab' }: TabsProps) {
  const addressWith = useAddressWith();
  const named = useQuery().get(param);
  const refused = usePayload().submission?.form.split(':')[0];
  const asked =
    tabs.find((tab) => refused && [tab.form].flat().includes(refused)) ??
    tabs.find((tab) => tab.id === named);
  const [choice, setChoice] = useState<{ id: string; over?: string } | null>(null);
  // The reader's choice holds until the address or a refusal asks for another tab.
  const open = choice && choice.over === asked?.id ? choice.id : (asked ?? tabs[0])?.id;
  const choose = (id: string) => setChoice({ id, over: asked?.id });

  function onKeyDown(event: KeyboardEvent, place: number) {
    const next = tabs[placeAfter(event.key, place, tabs.length)];
    if (!next || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(`${param}-${next.id}`)?.focus();
  }

  const hydrated = useHydrated();
  return (
    <Stack gap="lg">
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, place) => (
          <a
            key={tab.id}
            id={`${param}-${tab.id}`}
            role="tab"
            href={`${addressWith({ [param]: tab.id })}#${param}-${tab.id}`}
            aria-selected={tab.id === open}
            aria-controls={`${param}-${tab.id}-panel`}
            tabIndex={hydrated && tab.id !== open ? -1 : 0}
            className={styles.tab}
            onKeyDown={(event) => onKeyDown(event, place)}
            onClick={(event) => {
              event.preventDefault();
              choose(tab.id);
            }}
          >
            {tab.label}
          </a>
        ))}
      </div>
      {tabs.map((tab) => (
        <div
          key={tab.id}
          id={`${param}-${tab.id}-panel`}
          role="tabpanel"
          aria-labelledby={`${param}-${tab.id}`}
          tabIndex={0}
          hidden={tab.id !== open}
        >
          {tab.content}
        </div>
      ))}
    </Stack>
  );
}
