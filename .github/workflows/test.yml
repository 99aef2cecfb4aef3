# Runs the tests on Windows and macOS. On Linux, .ci/run does that.
# This workflow has never been run. docs/install.md says what has been tried on each system.
name: test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            install: choco install --yes --no-progress kotlinc
            chromium: C:\Program Files\Google\Chrome\Application\chrome.exe
            firefox: C:\Program Files\Mozilla Firefox\firefox.exe
          - os: macos-latest
            install: brew install kotlin gcc
            chromium: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
            firefox: /Applications/Firefox.app/Contents/MacOS/firefox
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        shell: bash
    env:
      CHROMIUM: ${{ matrix.chromium }}
      FIREFOX: ${{ matrix.firefox }}
    steps:
      - uses: actions/checkout@v5
      # The last version is the one that `python` starts.
      - uses: actions/setup-python@v6
        with:
          python-version: |
            pypy3.10
            3.12
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v6
        with:
          node-version: "20"
      - uses: actions/setup-go@v6
        with:
          go-version: stable
          cache: false
      - uses: taiki-e/install-action@nextest
      - name: Install what the runner lacks
        run: |
          ${{ matrix.install }}
          rustup update stable
          pip install --requirement scripts/requirements.txt
          npm install --no-package-lock --no-audit --no-fund
      - run: cargo run --locked -- doctor
      - run: cargo nextest run --workspace --locked
      - run: cargo test --workspace --locked --doc
