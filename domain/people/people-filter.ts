export const tierNames = { individual: 'Individual', organization: 'Organization' };

export const groupNames = {
  members: 'Members',
  individual: 'Individual members',
  organization: 'Organization members',
  contacts: 'Not members',
  unconfirmed: 'Address not confirmed',
  unsubscribed: 'Opted out of mail',
  staff: 'Staff and volunteers',
};

export type Group = keyof typeof groupNames;

export const isGroup = (text: string): text is Group => Object.hasOwn(groupNames, text);

export interface PeopleFilter {
  /** Each must occur in the name, the address or the organization. */
  words: string[];
  group: Group | null;
  county: string | null;
}
