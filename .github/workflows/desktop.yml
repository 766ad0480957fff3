name: Desktop app

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm ci
      # This fails where the binary cannot be had, so the test cannot pass by skipping.
      - run: npx install-electron
      - name: Test on Linux
        if: runner.os == 'Linux'
        # AppArmor forbids the sandbox's user namespaces, which leaves its setuid helper.
        run: |
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox
          xvfb-run --auto-servernum npx playwright test test/electron
      - name: Test
        if: runner.os != 'Linux'
        run: npx playwright test test/electron
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
