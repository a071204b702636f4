/** Fields that Stripe always sends and that mean nothing here. */
export const nulls = (names) =>
  Object.fromEntries(
    names
      .trim()
      .split(/\s+/)
      .map((name) => [name, null]),
  );

export const listOf = (data, url, hasMore = false) => ({
  object: 'list',
  data,
  has_more: hasMore,
  url,
});

export const header = (state, object, prefix) => ({
  id: state.id(prefix),
  object,
  created: state.now(),
  livemode: false,
});
