# Adds TLS between Caddy and the site, and takes from Caddy the privileges that it does not use.
# To turn it on, put this in .env: COMPOSE_FILE=compose.yaml:compose.hardened.yaml
services:
  gain:
    environment:
      PROXY_TLS_DIR: /tls
    volumes:
      - tls:/tls

  caddy:
    environment:
      TRANSPORT: encrypted
    volumes:
      - tls:/tls:ro
    cap_drop: [ALL]
    # To listen on 80 and 443, and to read the key, which belongs to the site's user.
    cap_add: [NET_BIND_SERVICE, DAC_OVERRIDE]
    security_opt: ['no-new-privileges:true']
    # The site makes the certificate when it first starts.
    depends_on:
      gain:
        condition: service_healthy

volumes:
  tls:
