import { BadgePercent } from 'lucide-react';
import * as styles from './MemberBanner.css.ts';

export const MemberBanner = ({ text }: { text: string }) =>
  text && (
    <p className={styles.banner}>
      <BadgePercent size={30} strokeWidth={1.75} />
      {text}
    </p>
  );
