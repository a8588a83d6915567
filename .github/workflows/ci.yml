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
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 300
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal --component clippy,rustfmt && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-version: 2.3.2-0
          init-shell: none
      - name: Every check, with the exhaustive sweeps before a release
        if: runner.os == 'Linux'
        run: .ci/run ${{ startsWith(github.ref, 'refs/tags/v') && '--all' || '' }}
      - name: The tests, the checked programs in every language, tracing and the search for a fix
        if: runner.os != 'Linux'
        run: |
          cargo test --locked
          cargo test --locked --test cli -- --ignored --skip a_korean_system --skip windows::window --skip sweep_ \
            portability:: windows:: right_programs cp949 a_right_robot_is_found a_long_setup scratch_file

  notices:
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: cargo install --locked --features cli cargo-about@0.9.3
      - run: cargo about generate --locked --fail --config .ci/notices.toml --output-file NOTICES.txt .ci/notices.hbs
      - uses: actions/upload-artifact@v6
        with:
          name: notices
          path: NOTICES.txt

  site:
    needs: [test, notices]
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      NAME: robovac-${{ github.ref_name }}-web
      ROBOVAC_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: . -> target/wasm
      - run: assets/web/build
      - name: Try the site that will be published
        run: |
          npm ci --prefix tests/web --no-audit --no-fund
          CHROMIUM=$(command -v google-chrome) node --test --test-concurrency=1 tests/web/{site,check}.test.js
      - uses: actions/download-artifact@v7
        with:
          name: notices
          path: target/web
      - name: Pack
        run: |
          test "$(cat target/web/index.html target/web/app-*/* | wc -c)" -le 8000000
          cp -R target/web "$NAME"
          zip -r "$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v6
        with:
          name: robovac-web
          path: robovac-*-web.zip
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4

  build:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [test, notices]
    strategy:
      matrix:
        include:
          # An old system, so that the binary asks for no newer glibc than it must.
          - { os: ubuntu-24.04, container: "rust:1.95-bookworm", name: linux-x86_64, binary: robovac }
          - { os: windows-2025, name: windows-x86_64, binary: robovac.exe }
          - { os: macos-15, name: macos-arm64, binary: robovac }
          - { os: macos-15-intel, name: macos-x86_64, binary: robovac }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      NAME: robovac-${{ github.ref_name }}-${{ matrix.name }}
      BINARY: ${{ matrix.binary }}
      ROBOVAC_SITE: ${{ vars.ROBOVAC_SITE }}
      # A classroom machine may lack Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo build --release --locked
      - uses: actions/download-artifact@v7
        with:
          name: notices
      - name: Pack
        run: |
          test "$("target/release/$BINARY" solve sample-2)" = 57
          mkdir "$NAME" dist
          cp -R "target/release/$BINARY" README.md docs LICENSE-* NOTICES.txt assets/fonts/*OFL.txt "$NAME"
          if [ "$RUNNER_OS" = Windows ]; then 7z a "dist/$NAME.zip" "$NAME"; else tar czf "dist/$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: robovac-${{ matrix.name }}
          path: dist/*

  release:
    needs: [build, site]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          pattern: robovac-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
