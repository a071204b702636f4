import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The same folder whether this runs from source, from the build or from an installed package. */
export const packageRoot = dirname(fileURLToPath(import.meta.resolve('#package')));
