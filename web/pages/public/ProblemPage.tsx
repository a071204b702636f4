import { Band, ButtonLink, Card, Grid, Hero, Text, TextLink } from '../../components/index.ts';

const titles: Record<number, string> = {
  401: 'Sign in to continue',
  403: 'This page is not open to you',
  404: 'Oops! Page not found',
  413: 'That was too large to send',
  429: 'Please wait a moment',
};

const destinations = [
  ['/programs', 'Find a program', 'The bootcamp, the incubator toolkit and workforce training.'],
  ['/events', 'See what is coming up', 'Free town halls and sessions around Georgia.'],
  ['/contact', 'Ask us', 'Tell us what you were trying to do, and we will help.'],
] as const;

export default function ProblemPage({ status, message }: { status: number; message: string }) {
  return (
    <>
      <Hero
        eyebrow={`Error ${status}`}
        title={titles[status] ?? (status < 500 ? 'That did not work' : 'Something went wrong')}
        lead={message}
        actions={<ButtonLink to="/">Return to Home</ButtonLink>}
      />
      <Band>
        <Grid as="ul" columns={3}>
          {destinations.map(([to, title, text]) => (
            <Card as="li" key={to} gap="sm" title={<TextLink to={to}>{title}</TextLink>}>
              <Text tone="muted">{text}</Text>
            </Card>
          ))}
        </Grid>
      </Band>
    </>
  );
}
