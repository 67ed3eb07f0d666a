# A tag such as v1.2.3 builds the program and the wheel for each system, makes a release of them, and publishes the site.
name: Release

on:
  push:
    tags: ["v*"]
  # A run by hand builds and tests, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu on offer, since a program needs the C library that it was built with, or a later one.
        system: [ubuntu-22.04, ubuntu-22.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update && rustup default stable
      - run: .ci/release
      - if: matrix.system == 'ubuntu-22.04'
        run: CARGO_TARGET_DIR=$PWD/target .ci/install
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(target/release/unscramble --version)" = "unscramble ${GITHUB_REF_NAME#v}"
      - name: Test the wheel
        run: |
          python -m pip install pytest target/dist/*.whl
          cd "$RUNNER_TEMP"
          python -m pytest "$GITHUB_WORKSPACE/python/tests"
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.system }}
          path: target/dist
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && rustup default stable
      - run: npm ci && .ci/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    if: github.event_name == 'push'
    needs: [build, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: dist-*
          merge-multiple: true
      - run: sha256sum unscramble-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes unscramble-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish-site:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
