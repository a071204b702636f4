import type { Meta } from './payload.ts';

export const documentTitle = ({ title }: Meta) =>
  title.includes('G.A.I.N.') ? title : `${title} | G.A.I.N.`;
