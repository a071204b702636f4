import { sizes } from './limits.ts';

/** The one spelling under which an address is stored and compared. */
export const normalizeEmail = (email: string) => email.trim().toLowerCase();

const ADDRESS =
  /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+$/;

/** Whether a normalized address is one plain mailbox, with no list, name or line break in it. */
export const isEmail = (email: string) => email.length <= sizes.email && ADDRESS.test(email);
