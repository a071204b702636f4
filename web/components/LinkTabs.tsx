import { Link } from 'react-router';
import { classes } from './classes.ts';
import * as styles from './Tabs.css.ts';

interface LinkTabsProps {
  label: string;
  links: { to: string; label: string; current: boolean }[];
}

/** Looks like tabs, but each is a page or a filter that the server answers. */
export const LinkTabs = ({ label, links }: LinkTabsProps) => (
  <nav aria-label={label} className={classes(styles.list, styles.compact)}>
    {links.map((link) => (
      <Link key={link.to} to={link.to} aria-current={link.current} className={styles.tab}>
        {link.label}
      </Link>
    ))}
  </nav>
);
