/** A problem that whoever runs the site can fix. It is printed as it is, with no stack trace. */
export class OperatorError extends Error {}
