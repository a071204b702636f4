export const optionsOf = <Value extends string>(
  values: readonly Value[],
  names: Record<Value, string>,
) => values.map((value) => ({ value, label: names[value] }));
