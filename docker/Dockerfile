FROM rust:1.95-bookworm AS build
# `dev` builds sooner and runs slower.
ARG CARGO_PROFILE=release
WORKDIR /src
COPY . .
# The caches outlive a change of the sources, so dependencies are compiled once.
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo install --locked --path harness --profile "$CARGO_PROFILE" --target-dir target --root /out

FROM debian:bookworm-slim
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/bin/toolcost /usr/local/bin/
USER 65532:65532
WORKDIR /tmp
ENTRYPOINT ["toolcost"]
