/** What a use case gave. A refusal fails the test, with its message. */
export function succeeded(result) {
  if (!result.ok) throw new Error(`Refused: ${result.message}`);
  return result.value;
}
