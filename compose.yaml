# A live site with automatic HTTPS. Copy .env.example to .env and fill it in first.
services:
  gain:
    build: .
    restart: unless-stopped
    env_file: .env
    environment:
      BASE_URL: ${BASE_URL:?Set BASE_URL in .env to the public address}
      HOST: 0.0.0.0
      PORT: '3000'
      DATA_DIR: /data
      # Only Caddy can reach this service, from Docker's private network.
      TRUST_PROXY: uniquelocal
    volumes:
      - data:/data
    stop_grace_period: 30s

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${BASE_URL} --to gain:3000
    ports:
      - '80:80'
      - '443:443'
      - '443:443/udp'
    volumes:
      - certificates:/data
    depends_on:
      - gain

volumes:
  data:
  certificates:
