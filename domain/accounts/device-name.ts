// Most browsers also name the ones they descend from, so the order matters.
const browsers = {
  Edg: 'Edge',
  Firefox: 'Firefox',
  FxiOS: 'Firefox',
  CriOS: 'Chrome',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const systems = {
  iPhone: 'iPhone',
  iPad: 'iPad',
  Android: 'Android',
  Windows: 'Windows',
  CrOS: 'Chromebook',
  Macintosh: 'Mac',
  Linux: 'Linux',
};

const firstIn = (userAgent: string, names: Record<string, string>) =>
  Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1];

/** Enough for someone to tell their own devices apart: "Safari on iPhone". */
export function deviceName(userAgent: string): string {
  const browser = firstIn(userAgent, browsers) ?? 'A browser';
  const system = firstIn(userAgent, systems);
  return system ? `${browser} on ${system}` : browser;
}
