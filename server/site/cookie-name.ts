import type { Deployment } from '../../domain/shared/ports.ts';

/** Over HTTPS, the prefix keeps a neighboring subdomain from setting the cookie. */
export const cookieName = ({ baseUrl }: Deployment, use: 'session' | 'toast') =>
  `${baseUrl.startsWith('https:') ? '__Host-' : ''}gain_${use}`;
