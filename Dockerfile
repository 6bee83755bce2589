# UNTRIED: no Docker engine was available to build this. See docs/going-public.md.

FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit
COPY . .
# What the package ships, with the dependencies that the lock file pins.
RUN npm pack --pack-destination /tmp \
  && npm prune --omit=dev --ignore-scripts --no-audit \
  && tar -xzf /tmp/afterimage-*.tgz -C /tmp \
  && mv node_modules /tmp/package/

FROM node:22-bookworm-slim
COPY --from=build /tmp/package /opt/afterimage
RUN ln -s /opt/afterimage/bin/afterimage.js /usr/local/bin/afterimage \
  && install -d -o node -g node -m 700 /data
USER node
WORKDIR /data
ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["afterimage"]
CMD ["serve"]
