/** JSON for a script element. With no `<` in it, no text can close the element. */
export const scriptJson = (value: object) => JSON.stringify(value).replaceAll('<', '\\u003c');
