import type { Command } from 'commander';

export function memberCommands(_gain: Command) {}
