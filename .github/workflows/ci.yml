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
      - uses: actions/checkout@v7
      # The container's user does not own the checkout.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: /opt/toolcost-ci
          key: tools-${{ hashFiles('.ci/**', 'xtask/Cargo.lock') }}
          restore-keys: tools-
      - run: rustup component add clippy rustfmt
      - run: bash .ci/run

  action:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: ./
        with:
          suite: airline
