import {
  Card,
  Form,
  SubmitButton,
  Text,
  TextField,
  VisuallyHidden,
} from '../../../components/index.ts';
import * as styles from './RowsForm.css.ts';

interface RowsFormProps<Key extends string> {
  name: string;
  title: string;
  lead: string;
  columns: [key: Key, label: string][];
  rows: Record<NoInfer<Key>, string | number>[];
  most: number;
}

const SPARE_ROWS = 2;

/** A small table to type in. Its fields are named `key-row`. */
export function RowsForm<Key extends string>({
  name,
  title,
  lead,
  columns,
  rows,
  most,
}: RowsFormProps<Key>) {
  const places = Array.from(
    { length: Math.min(most, rows.length + SPARE_ROWS) },
    (_, place) => place,
  );
  return (
    <Card title={title}>
      <Text tone="muted">{`${lead} Empty a row to take it out.`}</Text>
      <Form name={name}>
        <div>
          {places.map((place) => (
            <div key={place} className={styles.row}>
              {columns.map(([key, label]) => (
                <TextField
                  key={key}
                  name={`${key}-${place}`}
                  label={
                    <>
                      {label}
                      <VisuallyHidden>{`, row ${place + 1}`}</VisuallyHidden>
                    </>
                  }
                  defaultValue={rows[place]?.[key]}
                />
              ))}
            </div>
          ))}
        </div>

        <SubmitButton busy="Saving...">{`Save ${title.toLowerCase()}`}</SubmitButton>
      </Form>
    </Card>
  );
}
