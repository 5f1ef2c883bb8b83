name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, node: 20 }
          - { os: ubuntu-latest, node: 22 }
          - { os: ubuntu-latest, node: 24 }
          - { os: macos-latest, node: 22 }
          - { os: windows-latest, node: 22 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Rust comes with every runner.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 21
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false

      - uses: actions/cache@v4
        if: runner.os == 'Linux'
        with:
          path: |
            ~/.cache/arena-ci
            ~/.cache/arena/test-builds
          key: builds-${{ matrix.node }}-${{ github.sha }}
          restore-keys: builds-${{ matrix.node }}-

      - uses: mamba-org/setup-micromamba@v2
        if: runner.os == 'Linux'
      - run: python -m pip install gymnasium pettingzoo
        if: runner.os != 'Linux'

      - name: Run all checks
        if: runner.os == 'Linux'
        env:
          ARENA_TEST_CHROMIUM: /usr/bin/google-chrome
        run: |
          # Ubuntu's AppArmor keeps bubblewrap from making user namespaces.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          bash .ci/run

      - name: Test on macOS
        if: runner.os == 'macOS'
        env:
          ARENA_TEST_CHROMIUM: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
        run: |
          brew install redis
          npm run test:all -- --project '!release'

      - name: Test on Windows
        if: runner.os == 'Windows'
        env:
          ARENA_TEST_CHROMIUM: C:\Program Files\Google\Chrome\Application\chrome.exe
        run: npm run test:all -- --project "!release"
