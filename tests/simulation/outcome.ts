export const said = (result) => (result.ok ? 'ok' : `refused (${result.kind})`);
