import '../theme/font.css';
import '../theme/global.css.ts';
import type { ReactNode } from 'react';
import { useNavigation } from 'react-router';
import { usePayload } from '../app/page-context.ts';
import { SharedPart } from '../app/shared-page.tsx';
import { ErrorSummary } from '../components/ErrorSummary.tsx';
import { Container } from '../components/index.ts';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import * as styles from './Layout.css.ts';
import { Toasts } from './Toasts.tsx';

const Loading = () => useNavigation().state !== 'idle' && <div className={styles.loading} />;

export function Layout({ children }: { children: ReactNode }) {
  const { submission } = usePayload();
  return (
    <div className={styles.frame}>
      <Header />
      <SharedPart>
        <main className={styles.main}>
          <div>{children}</div>
          {submission?.errors[0] && (
            <div className={styles.fallback}>
              <Container>
                <ErrorSummary errors={submission.errors} />
              </Container>
            </div>
          )}
        </main>
        <Footer />
      </SharedPart>
      <Toasts />
      <Loading />
    </div>
  );
}
