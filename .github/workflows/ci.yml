name: Test and build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    name: Check and test on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - run: bash .ci/run

  test:
    name: Test on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Show Qt the fonts, which it does not find by itself off screen
        if: runner.os == 'Windows'
        run: |
          mkdir "$RUNNER_TEMP/fonts"
          cp "$SYSTEMROOT"/Fonts/{segoeui,georgia}*.ttf "$RUNNER_TEMP/fonts"
          cp "$SYSTEMROOT/Fonts/msyh.ttc" "$RUNNER_TEMP/fonts/msyh.ttf" # it reads no .ttc there
          echo "QT_QPA_FONTDIR=$RUNNER_TEMP/fonts" >> "$GITHUB_ENV"
      - run: python -m pip install uv
      - run: uv pip install --system --constraints constraints.txt --editable . --group dev
      - run: python -m pytest -n auto

  build-linux:
    name: Build on Debian 12
    runs-on: ubuntu-24.04
    # A build starts only on a system as new as the one that made it, so this is the oldest that we support.
    container: python:3.14-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - name: Install the libraries that the README lists
        run: |
          apt-get update
          sed -n 's/^sudo apt install //p' README.md | xargs apt-get install -y --no-install-recommends
      - run: python -m pip install uv
      - run: python packaging/build.py
      - uses: actions/upload-artifact@v7
        with:
          name: gongzhu-Linux
          path: dist/gongzhu-*
          if-no-files-found: error

  build:
    name: Build on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - run: python -m pip install uv
      - run: python packaging/build.py
      - uses: actions/upload-artifact@v7
        with:
          name: gongzhu-${{ runner.os }}
          path: dist/gongzhu-*
          if-no-files-found: error
