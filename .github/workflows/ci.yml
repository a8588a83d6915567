name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: The tests, and the checked programs in every language
        if: runner.os != 'Linux'
        run: |
          cargo test --locked
          cargo test --locked --test cli -- --ignored right_programs cp949

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # The oldest runner, so that the binary asks for no newer glibc than it must.
          - { os: ubuntu-22.04, name: linux-x86_64, binary: robovac }
          - { os: windows-latest, name: windows-x86_64, binary: robovac.exe }
          - { os: macos-latest, name: macos-arm64, binary: robovac }
    runs-on: ${{ matrix.os }}
    env:
      NAME: robovac-${{ github.ref_name }}-${{ matrix.name }}
      BINARY: ${{ matrix.binary }}
      # A classroom machine may lack Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - name: Pack
        run: |
          test "$("target/release/$BINARY" solve sample-2)" = 57
          mkdir "$NAME" dist
          cp "target/release/$BINARY" README.md LICENSE-* assets/fonts/OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
