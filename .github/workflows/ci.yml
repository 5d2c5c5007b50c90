name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # Debian, since .ci/run installs Debian's PostgreSQL and Chromium.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    env:
      TOOLCOST_TOOLS: /opt/toolcost-ci
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: /opt/toolcost-ci
          key: tools-${{ hashFiles('.ci/**', 'xtask/Cargo.lock') }}
          restore-keys: tools-
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run
