import type { Area, View } from '../../app/views.ts';

export const area: Area = import.meta.glob<View>('/pages/account/**/*Page.tsx', {
  import: 'default',
});
