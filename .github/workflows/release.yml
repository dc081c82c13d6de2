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
      - uses: actions/checkout@v4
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
        # A Linux binary needs a glibc as new as its builder's, so that builder is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - if: runner.os == 'Linux'
        run: scripts/setup
      - run: scripts/package
      - name: Run a drill
        run: echo quit | target/release/zeitnot drill --text --seed 1
      - name: Open a bomb from each package
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -qq --no-install-recommends xvfb
          scripts/check-install --binary target/release/zeitnot archive deb
      - uses: actions/upload-artifact@v4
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
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum zeitnot* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes zeitnot* SHA256SUMS
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
