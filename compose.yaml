# UNTRIED: no Docker engine was available to run this. See docs/going-public.md.

services:
  site:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    depends_on:
      database:
        condition: service_healthy
    # For a reverse proxy on this machine.
    ports:
      - "127.0.0.1:3000:3000"
    environment:
      DATABASE_URL: postgres://afterimage:${POSTGRES_PASSWORD:?put a password of letters and digits in .env}@database/afterimage
      APP_URL: ${APP_URL:-}
      AUTH_SECRET: ${AUTH_SECRET:-}
      SMTP_URL: ${SMTP_URL:-}
      MAIL_FROM: ${MAIL_FROM:-}
      TURN_EMAIL_DELAY_SECONDS: ${TURN_EMAIL_DELAY_SECONDS:-}
      OUTBOUND_ALLOW: ${OUTBOUND_ALLOW:-}
      RATE_LIMITS: ${RATE_LIMITS:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      METRICS_PORT: ${METRICS_PORT:-}
      LOG_REQUESTS: ${LOG_REQUESTS:-}
      OIDC_ISSUER: ${OIDC_ISSUER:-}
      OIDC_CLIENT_ID: ${OIDC_CLIENT_ID:-}
      OIDC_CLIENT_SECRET: ${OIDC_CLIENT_SECRET:-}
      OIDC_NAME: ${OIDC_NAME:-}
      GOOGLE_CLIENT_ID: ${GOOGLE_CLIENT_ID:-}
      GOOGLE_CLIENT_SECRET: ${GOOGLE_CLIENT_SECRET:-}
      DISCORD_CLIENT_ID: ${DISCORD_CLIENT_ID:-}
      DISCORD_CLIENT_SECRET: ${DISCORD_CLIENT_SECRET:-}
      GITHUB_CLIENT_ID: ${GITHUB_CLIENT_ID:-}
      GITHUB_CLIENT_SECRET: ${GITHUB_CLIENT_SECRET:-}
    volumes:
      - site:/data

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: afterimage
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    healthcheck:
      # Over TCP, because the image's first start listens on a socket alone while it sets up.
      test: ["CMD", "pg_isready", "-h", "127.0.0.1", "-U", "afterimage"]
      interval: 5s
      retries: 12
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  site:
  database:
