import georgia from '../../../art/georgia.svg';
import * as styles from './GeorgiaMap.css.ts';

export const GeorgiaMap = () => (
  <figure className={styles.figure}>
    <img
      src={georgia}
      alt="Georgia’s counties, with lines joining its cities"
      width={840}
      height={970}
      className={styles.map}
    />
    <figcaption className={styles.credit}>159 counties. Boundaries: U.S. Census Bureau.</figcaption>
  </figure>
);
