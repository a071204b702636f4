import { Disclosure, Stack, Text } from '../../../components/index.ts';

const questions = [
  [
    'Can my city pay by check or purchase order?',
    'Yes. Choose “Pay by invoice”, enter your billing contact and purchase-order number, and you get a PDF invoice that is due in 30 days. Membership starts when it is paid. Ask us if you need it to start sooner.',
  ],
  [
    'How do the five participants work?',
    'Whoever buys the plan invites people to its five seats by email, and each gets member prices. The buyer need not keep a seat, so a clerk can buy for a council. A seat can change hands twice a year.',
  ],
  [
    'Does membership renew by itself?',
    'A membership paid by card renews each year, and we write to you 30 days before. If you pay by invoice, the next one comes 90 days before your year ends.',
  ],
  [
    'What happens if I cancel?',
    'You stay a member to the end of the year that you paid for, and you keep your registrations and certificates.',
  ],
];

export const Questions = () => (
  <Stack gap="sm">
    {questions.map(([question, answer]) => (
      <Disclosure key={question} summary={question}>
        <Text tone="muted">{answer}</Text>
      </Disclosure>
    ))}
  </Stack>
);
