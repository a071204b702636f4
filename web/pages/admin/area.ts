import type { Area, View } from '../../app/views.ts';

export const area: Area = import.meta.glob<View>('/pages/admin/**/*Page.tsx', {
  import: 'default',
});
