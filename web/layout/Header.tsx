import { Menu } from 'lucide-react';
import { Link, useLocation } from 'react-router';
import { usePayload } from '../app/page-context.ts';
import { PersonalPart } from '../app/shared-page.tsx';
import { Button, ButtonLink } from '../components/index.ts';
import { AccountMenu } from './AccountMenu.tsx';
import * as styles from './Header.css.ts';
import { Logo } from './Logo.tsx';
import { isWithin } from './paths.ts';
import { usePopover } from './use-popover.ts';

const pages = [
  ['/', 'Home'],
  ['/programs', 'Programs'],
  ['/events', 'Events'],
  ['/smart-incubator', 'Smart Incubator'],
  ['/membership', 'Membership'],
  ['/about', 'About'],
  ['/contact', 'Contact'],
] as const;

function Navigation() {
  const { pathname } = useLocation();
  const menu = usePopover('main-menu');
  return (
    <nav aria-label="Main" className={styles.nav}>
      <span className={styles.toggle}>
        <Button tone="quiet" size="sm" aria-label="Menu" {...menu.trigger}>
          <Menu size={24} />
        </Button>
      </span>
      <ul className={styles.links} {...menu.panel}>
        {pages.map(([to, label]) => (
          <li key={to}>
            <Link
              to={to}
              className={styles.link}
              aria-current={isWithin(pathname, to) ? 'page' : undefined}
            >
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}

export function Header() {
  const { site, viewer } = usePayload();
  return (
    <header className={styles.header}>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      {site.practice && (
        <p className={styles.banner}>
          <strong>Practice mode:</strong> no money moves on this site.
        </p>
      )}
      <div className={styles.bar}>
        <Logo />
        <Navigation />
        {viewer ? (
          <PersonalPart>
            <AccountMenu />
          </PersonalPart>
        ) : (
          <ButtonLink to="/auth" size="sm">
            Sign In
          </ButtonLink>
        )}
      </div>
    </header>
  );
}
