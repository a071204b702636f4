export const inquiry = (changes = {}) => ({
  name: 'Ada Example',
  email: 'ada@example.org',
  organization: 'City of Example',
  topic: 'general',
  message: 'Could you hold a town hall in our county?',
  ...changes,
});

export const w9 = (text = 'a fictional W-9') => new File([`%PDF-1.7\n${text}`], 'w9.pdf');

export const live = { env: { BASE_URL: 'https://gain.example.org' } };

/** Asserts that a page shows each of the phrases, in any order. */
export function shows(t, page, phrases) {
  t.same(
    phrases.filter((phrase) => !page.text.includes(phrase)),
    [],
    'no phrase is missing',
  );
}
