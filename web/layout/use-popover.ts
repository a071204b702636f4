import { useState, type FocusEvent, type MouseEvent, type ToggleEvent } from 'react';
import { useHydrated } from '../components/use-hydrated.ts';

/**
 * A menu on the browser's own popover, which opens, and closes on Escape or a press outside,
 * without scripts. With them it also closes when a link is chosen or the focus moves on.
 */
export function usePopover(id: string) {
  const [open, setOpen] = useState(false);
  const hydrated = useHydrated();
  const close = (panel: HTMLElement) => open && panel.hidePopover();
  return {
    trigger: { popoverTarget: id, 'aria-expanded': hydrated ? open : undefined },
    panel: {
      id,
      popover: 'auto' as const,
      onToggle: (event: ToggleEvent) => setOpen(event.newState === 'open'),
      onClick({ target, currentTarget }: MouseEvent<HTMLElement>) {
        if (target instanceof Element && target.closest('a')) close(currentTarget);
      },
      onBlur({ relatedTarget, currentTarget }: FocusEvent<HTMLElement>) {
        const movedOn = relatedTarget && !currentTarget.contains(relatedTarget);
        if (movedOn && relatedTarget.getAttribute('popovertarget') !== id) close(currentTarget);
      },
    },
  };
}
