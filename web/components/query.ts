import { useLocation } from 'react-router';

/** Gives this page's address with one query parameter changed, or removed when null. */
export function useAddressWith() {
  const { pathname, search } = useLocation();
  return (name: string, value: string | null) => {
    const query = new URLSearchParams(search);
    if (value === null) query.delete(name);
    else query.set(name, value);
    return query.size > 0 ? `${pathname}?${query}` : pathname;
  };
}

export const useQuery = () => new URLSearchParams(useLocation().search);
