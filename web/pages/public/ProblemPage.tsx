import { ButtonLink, Hero } from '../../components/index.ts';

const titles: Record<number, string> = {
  401: 'Sign in to continue',
  403: 'This page is not open to you',
  404: 'Oops! Page not found',
  413: 'That was too large to send',
  429: 'Please wait a moment',
};

export default function ProblemPage({ status, message }: { status: number; message: string }) {
  const title = titles[status] ?? (status < 500 ? 'That did not work' : 'Something went wrong');
  return (
    <Hero
      eyebrow={`Error ${status}`}
      title={title}
      lead={message === title ? 'The link may be out of date, or the address mistyped.' : message}
      actions={
        <>
          <ButtonLink to="/">Return to Home</ButtonLink>
          <ButtonLink to="/contact" tone="secondary">
            Contact us
          </ButtonLink>
        </>
      }
    />
  );
}
