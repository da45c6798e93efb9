# From the repository's root: docker build -f docker/Dockerfile -t xipai .
FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY LICENSE tsconfig.json tsconfig.build.json vite.config.ts ./
COPY scripts scripts
COPY shared shared
COPY server server
COPY client client
# Without --legacy-peer-deps, TypeScript would stay as an optional peer of @colyseus/schema.
RUN npm run build && npm prune --omit=dev --legacy-peer-deps --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
ENV NODE_ENV=production HOST=0.0.0.0 PORT=2567 XIPAI_DATA=/data
# A container sees only its address on the bridge, which must not go into invite links.
ENV PUBLIC_URL=http://localhost:2567
WORKDIR /app
COPY LICENSE ./
COPY models models
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN mkdir /data && chown node:node /data
USER node
VOLUME /data
EXPOSE 2567
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/server/cli/main.js"]
CMD ["serve"]
