import { find, insist } from '../errors.ts';
import { listOf } from '../objects/common.ts';

const references = ['customer', 'charge', 'invoice', 'subscription'];

/** A list route: newest first, paged, filtered by the named fields and then by `keep`. */
export const lister =
  (kind, fields = [], keep = () => true) =>
  (state, { params, path }) => {
    const limit = Number(params.limit ?? 10);
    insist(limit >= 1 && limit <= 100, 'The limit must be between 1 and 100.');
    for (const name of references) if (params[name]) find(state, name, params[name], 400);
    const filters = fields.filter((field) => params[field] !== undefined);
    const all = state.all(kind);
    const end = params.starting_after
      ? all.indexOf(find(state, kind, params.starting_after, 400))
      : all.length;
    const found = [];
    for (let index = end - 1; index >= 0 && found.length <= limit; index--) {
      const object = all[index];
      const matches = filters.every((field) => String(object[field]) === params[field]);
      if (matches && keep(object, params, state)) found.push(object);
    }
    return listOf(found.slice(0, limit), path, found.length > limit);
  };

export const retriever =
  (kind) =>
  (state, { id }) =>
    find(state, kind, id);

/** Lists that an object carries only on request, and then only their first ten. */
const includable = {
  'invoice.payments': ['invoice_payment', 'invoice'],
  'charge.refunds': ['refund', 'charge'],
};

export function expanded(state, object, path) {
  const [field, ...rest] = path.split('.');
  if (object.object === 'list' && field === 'data') {
    return { ...object, data: object.data.map((each) => expanded(state, each, rest.join('.'))) };
  }
  const included = includable[`${object.object}.${path}`];
  insist(included, `This property cannot be expanded (${path}).`);
  const [kind, owner] = included;
  const request = { params: { [owner]: object.id }, path: `/v1/${kind}s` };
  return { ...object, [field]: lister(kind, [owner])(state, request) };
}
