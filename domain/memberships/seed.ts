import type { Needs } from '../ports.ts';

export async function seedMemberships(_ports: Needs<'clock'>) {}
