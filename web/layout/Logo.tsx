import { Link } from 'react-router';
import * as styles from './Logo.css.ts';

export const Logo = () => (
  <Link to="/" className={styles.logo}>
    <img src="/favicon.svg" alt="" width={36} height={36} />
    G.A.I.N.
  </Link>
);
