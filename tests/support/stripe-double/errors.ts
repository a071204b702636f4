export class ApiError extends Error {
  status;
  body;

  constructor(status, message, details = {}) {
    super(message);
    this.status = status;
    this.body = { error: { type: 'invalid_request_error', message, ...details } };
  }
}

export const missing = (kind, id, status = 404) =>
  new ApiError(status, `No such ${kind}: '${id}'`, { code: 'resource_missing' });

export function insist(condition, message, code) {
  if (!condition) throw new ApiError(400, message, { code });
}

/** The object named in a path (404 when absent) or in a parameter (400). */
export function find(state, kind, id, status = 404) {
  const object = state.get(id);
  if (object?.object !== kind) throw missing(kind, id, status);
  return object;
}

export function findLivingCustomer(state, id, status = 400) {
  const customer = find(state, 'customer', id, status);
  if (state.notes.get(id).deleted) throw missing('customer', id, status);
  return customer;
}
