import { pino, type DestinationStream } from 'pino';

export const createLog = (level: string, destination: DestinationStream) =>
  pino(
    {
      level,
      base: null,
      serializers: {
        // Libraries hang requests, headers and keys on their errors, so only these parts are kept.
        err: (error: unknown) =>
          error instanceof Error
            ? { type: error.name, message: error.message, stack: error.stack }
            : { message: String(error) },
        // Addresses of mailed links hold tokens, so a request is logged by its route's pattern.
        req: () => undefined,
      },
    },
    destination,
  );
