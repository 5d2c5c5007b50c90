name: Release

# A tag drafts a release, which a person then publishes. Run by hand, it only builds.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-15, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-2025, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    # A system that does not build is missing from the draft, and does not hold back Linux.
    continue-on-error: ${{ !startsWith(matrix.os, 'ubuntu') }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      # On Linux it builds in an old distribution's container, so that the binary runs on others.
      - uses: PyO3/maturin-action@v1
        with:
          rust-toolchain: "1.95"
          target: ${{ matrix.target }}
          manylinux: "2_28"
          args: --release --out wheels
      - name: Try the wheel, and pack its binary
        shell: bash
        env:
          TARGET: ${{ matrix.target }}
        run: |
          python -m pip install --no-index wheels/*.whl
          .ci/try-installed toolcost
          # The whole default matrix, which exits with 1 unless every answer is right.
          toolcost run --jobs 8 --out "$RUNNER_TEMP/whole"
          if [[ $GITHUB_REF_TYPE == tag && $(toolcost --version) != "toolcost ${GITHUB_REF_NAME#v}" ]]; then
            echo "The tag is not the version in Cargo.toml." && exit 1
          fi
          mkdir dist && cp wheels/*.whl dist/
          python -m zipfile --extract wheels/*.whl unpacked
          cp LICENSE unpacked/*.data/scripts/
          chmod +x unpacked/*.data/scripts/toolcost*
          tar -czf "dist/toolcost-$TARGET.tar.gz" -C unpacked/*.data/scripts .
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum toolcost-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes toolcost-* SHA256SUMS
