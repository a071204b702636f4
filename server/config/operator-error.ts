export { OperatorError } from '../../domain/shared/operator-error.ts';
