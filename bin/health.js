// The container's health check.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';

const { PORT, PROXY_TLS_DIR } = process.env;
const site = { host: '127.0.0.1', port: PORT || 3000, path: '/healthz' };
const pem = (name) => readFileSync(`${PROXY_TLS_DIR}/${name}.pem`);

const request = PROXY_TLS_DIR
  ? https.get({ ...site, servername: 'gain', ca: pem('cert'), cert: pem('cert'), key: pem('key') })
  : http.get(site);
const [response] = await once(request, 'response');
process.exit(response.statusCode === 200 ? 0 : 1);
