name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run lint
      # Without a browser, the window's tests would be skipped.
      - run: google-chrome --version
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results
          path: test-results

  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    env:
      # So that no test can pass by skipping.
      LANEWRIGHT_REQUIRE_DESKTOP: '1'
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm ci
      - name: Pack
        run: npm run dist -- --dir
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - name: Start the launcher, the packed build and the app, on Linux
        if: runner.os == 'Linux'
        # AppArmor forbids the user namespaces that the sandbox needs.
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          xvfb-run --auto-servernum npx playwright test test/electron
      - name: Start the launcher, the packed build and the app
        if: runner.os != 'Linux'
        run: npx playwright test test/electron
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
