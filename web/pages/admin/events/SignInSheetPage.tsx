import type { DoorEvent } from '../../../../domain/events/door.ts';
import { PrintButton, unbroken } from '../../../components/index.ts';
import { AdminShell } from '../../../layout/AdminShell.tsx';
import * as styles from './SignInSheetPage.css.ts';

const BLANK_LINES = Array.from({ length: 12 }, () => '');

const Sheet = (props: { caption: string; headers: string[]; names: string[] }) => (
  <table className={styles.sheet}>
    <caption>{props.caption}</caption>
    <thead>
      <tr>
        {['Name', ...props.headers].map((header) => (
          <th key={header} scope="col">
            {header}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {props.names.map((name, line) => (
        <tr key={line}>
          <td>{name}</td>
          {props.headers.map((header) => (
            <td key={header} />
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

export default function SignInSheetPage({ event, names }: { event: DoorEvent; names: string[] }) {
  return (
    <AdminShell
      title={`Sign-in sheet: ${event.title}`}
      lead={`${unbroken(event.when)}. ${event.where}.`}
      back={{ to: `/admin/check-in/${event.id}`, label: 'Door list' }}
      actions={<PrintButton />}
    >
      {names.length > 0 && (
        <Sheet caption="Expected" headers={['Organization', 'Signature']} names={names} />
      )}
      <Sheet caption="Walk-ins" headers={['Email (optional)', 'Signature']} names={BLANK_LINES} />
    </AdminShell>
  );
}
