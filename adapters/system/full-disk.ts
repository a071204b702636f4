// SQLite gives the last when it has no room to open a database.
const CODES = ['ENOSPC', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE'];

export const isFullDisk = (error: unknown) => CODES.includes(Object(error).code);
