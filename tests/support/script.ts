/** Lets a script use the tests' set-up, which needs only a place to leave its teardowns. */
export async function withTeardown(work) {
  await using cleanup = new AsyncDisposableStack();
  return await work({ teardown: (step) => cleanup.defer(step) });
}
