export const smsLink = (phone: string) => `sms:${phone.replaceAll(/[^+\d]/g, '')}`;

/** An address as people say it: without its scheme or last slash. */
export const websiteName = (website: string) => website.replaceAll(/^https?:\/\/|\/$/g, '');
