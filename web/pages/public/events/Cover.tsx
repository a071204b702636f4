import { GraduationCap, MessagesSquare, Video } from 'lucide-react';
import type { PublicEvent } from '../../../../domain/events/event.ts';
import { classes } from '../../../components/classes.ts';
import * as styles from './Cover.css.ts';

function artFor({ programId, format, county }: PublicEvent) {
  if (programId)
    return { Icon: GraduationCap, palette: 'peach', name: 'G.A.I.N.', kind: 'Program' } as const;
  if (format === 'online')
    return { Icon: Video, palette: 'peach', name: 'Online', kind: 'Statewide' } as const;
  return {
    Icon: MessagesSquare,
    palette: county.length % 2 ? 'clay' : 'pine',
    name: county || 'Georgia',
    kind: county ? 'County' : 'G.A.I.N.',
  } as const;
}

/** Artwork made from the event itself, so that staff need no picture and visitors load none. */
export function Cover({ event, size }: { event: PublicEvent; size: keyof typeof styles.size }) {
  const { Icon, palette, name, kind } = artFor(event);
  return (
    <div aria-hidden className={classes(styles.cover, styles.size[size], styles.palette[palette])}>
      <div className={styles.face}>
        <Icon className={styles.icon} />
        <div>
          <span className={styles.name}>{name}</span>
          <span className={styles.kind}>{kind}</span>
        </div>
      </div>
    </div>
  );
}
