import type { Offer } from '../../../../domain/programs/list-offers.ts';
import { formatPrice, type Cents } from '../../../../domain/shared/money.ts';
import { classes } from '../../../components/classes.ts';
import * as styles from './Price.css.ts';

export type Priced = Pick<Offer, 'price' | 'publicPrice' | 'memberPrice' | 'isMember'>;

const forMembers = (price: Cents) => `${price === 0 ? 'Free' : formatPrice(price)} for members`;

export const Amount = ({
  amount,
  unit,
  note,
}: {
  amount: string;
  unit?: string;
  note?: string;
}) => (
  <p className={styles.price}>
    <span className={styles.amount}>{amount}</span>
    {unit && ` ${unit}`}
    {note && <span className={styles.other}>{note}</span>}
  </p>
);

/** This viewer's price, with the other one under it. */
export function Price({ offer: { publicPrice, memberPrice, isMember } }: { offer: Priced }) {
  if (publicPrice === null || memberPrice === null) {
    return <Amount amount="Contact us" note="Priced to fit your group" />;
  }
  return isMember ? (
    <Amount
      amount={formatPrice(memberPrice)}
      unit={memberPrice === 0 ? 'free for members' : 'member price'}
      note={`Public price ${formatPrice(publicPrice)}`}
    />
  ) : (
    <Amount amount={formatPrice(publicPrice)} unit="public price" note={forMembers(memberPrice)} />
  );
}

const Option = ({ label, price, yours }: { label: string; price: Cents; yours: boolean }) => (
  <p className={classes(styles.option, yours && styles.yours)}>
    <span>{label}</span>
    <span className={styles.optionAmount}>{formatPrice(price)}</span>
    {(yours || price === 0) && (
      <span className={styles.other}>
        {[price === 0 && 'Free', yours && 'Your price'].filter(Boolean).join(' · ')}
      </span>
    )}
  </p>
);

/** Both prices side by side. */
export function PricePair({ offer }: { offer: Priced }) {
  const { publicPrice, memberPrice, isMember } = offer;
  if (publicPrice === null || memberPrice === null) return <Price offer={offer} />;
  return (
    <div className={styles.pair}>
      <Option label="Member price" price={memberPrice} yours={isMember} />
      <Option label="Public price" price={publicPrice} yours={!isMember} />
    </div>
  );
}
