# One server on SQLite: docker compose -f docker/compose.yaml up
name: xipai
services:
  xipai:
    build: { context: .., dockerfile: docker/Dockerfile }
    init: true
    restart: unless-stopped
    ports: ["2567:2567"]
    environment:
      # A container cannot know the address that players use. Left as it is, invite links use the inviter's.
      PUBLIC_URL: ${PUBLIC_URL:-http://localhost:2567}
      TRUST_PROXY: ${TRUST_PROXY:-}
    volumes: ["data:/data"]
volumes:
  data:
