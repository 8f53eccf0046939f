name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  # The oldest that Cargo.toml allows, so that a new lint cannot fail an old commit.
  RUSTUP_TOOLCHAIN: 1.95.0
  CARGO_TARGET_DIR: target

jobs:
  test:
    strategy:
      fail-fast: false
      matrix: &systems
        include:
          # Ubuntu 22.04, so that the archive runs on older Linux systems too.
          # The online tests make network namespaces, which takes privileges.
          - { os: ubuntu-latest, container: { image: "ubuntu:22.04", options: --privileged } }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - &prepare-container
        name: Install what a runner has and a container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates curl git jq zstd dpkg-dev
          curl -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - uses: Swatinem/rust-cache@v2
      - if: runner.os != 'Windows'
        run: .ci/run
      # A Windows library cannot export as much as an unoptimised Bevy has, so there it is linked in.
      - if: runner.os == 'Windows'
        run: cargo test --locked --features dev_tools

  package:
    if: github.event_name != 'pull_request'
    needs: test
    strategy:
      fail-fast: false
      matrix: *systems
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - *prepare-container
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: snake-${{ runner.os }}
          path: target/packages/*
          if-no-files-found: error
