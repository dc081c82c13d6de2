# A tag such as v0.1.0 drafts a release. A run by hand only builds the packages.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Match the tag to the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')"
      - run: scripts/notices --check
      - run: cargo install --locked cargo-deny
      - run: cargo deny --locked check licenses sources bans

  package:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux binary needs a glibc as new as its builder's, so it is built in an older system than the runner's.
          - os: ubuntu-24.04
            container: buildpack-deps:jammy
          - os: windows-latest
          - os: macos-latest
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - name: Install rustup, which the container lacks
        if: matrix.container
        run: |
          curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v5
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - if: runner.os == 'Linux'
        run: scripts/setup && apt-get install -qq --no-install-recommends xvfb
      - run: scripts/package
      - name: Run a drill
        run: echo quit | target/release/zeitnot drill --text --seed 1
      - name: Open a bomb from each package
        if: runner.os == 'Linux'
        run: scripts/check-install --binary target/release/zeitnot archive deb
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: sha256sum zeitnot* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes zeitnot* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
