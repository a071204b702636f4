import type { Order } from '../payments/order.ts';
import type { NeedsOf } from '../ports.ts';
import { formatAmount } from '../shared/money.ts';
import { receiptFile } from './invoice-files.ts';
import { invoiceNumber } from './invoice.ts';
import { mailPayers } from './mail-payers.ts';
import { receiptOf, type Statement } from './statement.ts';

function outcomeOf({ invoice, paid, balance }: Statement) {
  if (balance > 0) return `${formatAmount(balance)} is still due.`;
  const excess = paid - (invoice.status === 'void' ? 0 : invoice.total);
  return excess > 0
    ? `We have ${formatAmount(excess)} more than you owe, and will be in touch about returning it.`
    : 'The invoice is paid in full.';
}

const whatItBought = ({ productKind, title }: Order) =>
  productKind === 'membership'
    ? `Your year of ${title} is paid for.`
    : `Your registration for ${title} is confirmed.`;

/** Mails the receipt for the invoice's latest payment, which may have completed the order. */
export async function mailReceipt(
  ports: NeedsOf<typeof mailPayers> & NeedsOf<typeof receiptFile>,
  statement: Statement,
  completed: Order | false,
) {
  const receipt = receiptOf(statement, statement.entries.length);
  if (!receipt) return;
  const number = invoiceNumber(statement.invoice);
  await mailPayers(ports, statement.invoice, {
    subject: `Receipt for your payment on invoice ${number}`,
    body: [
      `Thank you. We received ${formatAmount(receipt.payment.amount)} for invoice ${number}, and the receipt is attached.`,
      outcomeOf(statement),
      ...(completed ? [whatItBought(completed)] : []),
    ],
    attachments: [await receiptFile(ports, receipt)],
  });
}
