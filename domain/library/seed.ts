import type { Needs } from '../ports.ts';

export async function seedLibrary(_ports: Needs<'clock'>) {}
