# Two servers behind nginx: POSTGRES_PASSWORD=… docker compose -f docker/compose.cluster.yaml up
name: xipai-cluster

x-server: &server
  build: { context: .., dockerfile: docker/Dockerfile }
  init: true
  restart: unless-stopped
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-environment: &environment
  DATABASE_URL: postgres://xipai:${POSTGRES_PASSWORD:?choose a password of letters and digits}@postgres/xipai
  REDIS_URL: redis://redis
  # For invite links. Left as it is, they use the address that the inviter opened.
  PUBLIC_URL: ${PUBLIC_URL:-${PUBLIC_SCHEME:-http}://${PUBLIC_HOST:-localhost:8080}}
  TRUST_PROXY: uniquelocal

services:
  xipai1:
    <<: *server
    environment:
      <<: *environment
      PUBLIC_ADDRESS: /server/1
  xipai2:
    <<: *server
    environment:
      <<: *environment
      PUBLIC_ADDRESS: /server/2
  nginx:
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [xipai1, xipai2]
    ports: ["8080:8080"]
    volumes:
      - ./nginx-main.conf:/etc/nginx/nginx.conf:ro
      - ./nginx.conf:/etc/nginx/conf.d/default.conf:ro
  redis:
    image: redis:7-alpine
    restart: unless-stopped
    healthcheck: { test: [CMD, redis-cli, ping], interval: 5s }
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: xipai
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password of letters and digits}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, xipai], interval: 5s }

volumes:
  postgres:
