import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on this machine. Set `refuseWith` to a status code to turn recipients away. */
export async function startSmtp(t) {
  const smtp = { received: [], refuseWith: 0, env: {} };
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(
        smtp.refuseWith
          ? Object.assign(new Error('Not now'), { responseCode: smtp.refuseWith })
          : null,
      ),
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, mail) => {
        if (!error) smtp.received.push({ ...mail, recipients });
        done(error);
      });
    },
  });
  // A sender that is killed resets its connection.
  server.on('error', () => {});
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => new Promise((resolve) => server.close(resolve)));
  smtp.env = {
    SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
    MAIL_FROM: 'G.A.I.N. <hello@example.org>',
  };
  return smtp;
}
