import type { PaymentPorts } from '../../domain/payments/ports.ts';
import type { Base } from './base.ts';

export const composePayments = (_base: Base): PaymentPorts => ({});
